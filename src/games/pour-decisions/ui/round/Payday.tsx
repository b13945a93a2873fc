import { range } from 'es-toolkit';
import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { PlayersOnly } from '../../../../ui/play/PlayersOnly';
import { kindOf } from '../../rules/content/experiments';
import { moneyIn } from '../../rules/scoring/tally';
import type { Step } from '../../rules/state';
import css from '../styles/index.module.css';
import { useRun } from '../use-run';
import { Recap } from './Recap';
import { Lines } from './Tally';

const MAX_COINS = 14;

/** Takes the place of the hand once the target is reached, so that the beaker and its numbers stay in view. */
export function Payday({ slip }: { slip: readonly Step[] }): ReactElement {
  const { table, act } = useRun();
  const last = table.run.notebook.at(-1);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <section aria-label="Pay" className={`${css.payday} ${css.paper}`}>
      <h3>
        {kindOf(table.bench.round)} round cleared
        <span aria-hidden className={css.coins}>
          {range(Math.max(0, Math.min(MAX_COINS, moneyIn(slip)))).map((coin) => (
            <i key={coin} style={{ animationDelay: `${coin * 70}ms` }} />
          ))}
        </span>
      </h3>
      {last && <Recap entry={last} />}
      <Lines steps={slip} />
      <PlayersOnly>
        <Button ref={button} look="primary" onClick={() => act({ type: 'collect' })}>
          Collect ${moneyIn(slip)}
        </Button>
      </PlayersOnly>
    </section>
  );
}

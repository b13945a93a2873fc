import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { kindOf } from '../../rules/content/experiments';
import type { Step } from '../../rules/state';
import { moneyIn } from '../../rules/tally';
import { usePlay } from '../play-context';
import { Lines } from './Tally';

/** Takes the place of the hand once the target is reached, so that the beaker and its numbers stay in view. */
export function Payday({ slip }: { slip: readonly Step[] }): ReactElement {
  const { table, act } = usePlay();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <section aria-label="Pay" className="payday paper">
      <h3>{kindOf(table.bench.round).name} round cleared</h3>
      <Lines steps={slip} />
      <Button ref={button} look="primary" onClick={() => act({ type: 'collect' })}>
        Collect ${moneyIn(slip)}
      </Button>
    </section>
  );
}

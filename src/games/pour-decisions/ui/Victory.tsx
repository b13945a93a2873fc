import { difference } from 'es-toolkit';
import { Infinity as Endless, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/controls/Button';
import { FinalAwards } from '../../../ui/play/frame/Awards';
import { PlayersOnly } from '../../../ui/play/PlayersOnly';
import { GreatWork } from '../art/GreatWork';
import { formatNumber } from '../rules/scoring/numbers';
import type { Run } from '../rules/state';
import { faceOfBoss } from './parts/faces';
import { Shelf } from './parts/Shelf';
import { Unlocked } from './parts/Unlocked';
import css from './styles/index.module.css';
import interludeCss from './styles/interlude.module.css';
import victoryCss from './styles/victory.module.css';
import { useEdition } from './use-edition';
import { useRun } from './use-run';

const MAX_SEALS = 8;

function BeatenBosses({ run }: { run: Run }): ReactElement {
  const edition = useEdition();
  // The first boss of Endless has been announced, and so counts as met.
  const beaten = difference(run.bossesMet, run.bosses).slice(-MAX_SEALS);
  return (
    <ul aria-label="Bosses beaten" className={victoryCss.bosses}>
      {beaten.map((id, place) => {
        const { name, picture } = faceOfBoss(edition, id);
        return (
          <li
            key={place}
            aria-label={name}
            title={name}
            style={{ animationDelay: `${1000 + place * 110}ms` }}
          >
            {picture}
          </li>
        );
      })}
    </ul>
  );
}

export function Victory(): ReactElement {
  const { match, table, act } = useRun();
  return (
    <div className={interludeCss.interlude}>
      <section aria-label="Victory" className={`${victoryCss.victory} ${css.paper}`}>
        <GreatWork />
        <header>
          <h3>Eureka!</h3>
          <p>
            Eight experiments, and both eyebrows still on. Your best pour scored{' '}
            <b>{formatNumber(table.run.bestPour)}</b>. The win is yours whatever you do next.
          </p>
        </header>
        <BeatenBosses run={table.run} />
        <PlayersOnly>
          <div className={victoryCss.awards}>
            <FinalAwards match={match} />
          </div>
          <div className={victoryCss.unlocks}>
            <Unlocked />
          </div>
          <div className={victoryCss.choices}>
            <Button look="primary" data-focus-first onClick={() => act({ type: 'retire' })}>
              <Trophy /> Retire in glory
            </Button>
            <Button onClick={() => act({ type: 'leave' })}>
              <Endless /> Go on into Endless
            </Button>
          </div>
        </PlayersOnly>
      </section>
      <Shelf />
    </div>
  );
}

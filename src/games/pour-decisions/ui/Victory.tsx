import { Infinity as Endless, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/controls/Button';
import { PlayersOnly } from '../../../ui/play/PlayersOnly';
import { Picture } from '../art/Picture';
import { CATALYST_PICTURES } from '../art/pictures';
import { formatNumber } from '../rules/scoring/numbers';
import { Shelf } from './parts/Shelf';
import { Unlocked } from './parts/Unlocked';
import css from './styles/index.module.css';
import interludeCss from './styles/interlude.module.css';
import { useRun } from './use-run';

export function Victory(): ReactElement {
  const { table, act } = useRun();
  return (
    <div className={interludeCss.interlude}>
      <section aria-label="Victory" data-triumph className={`${interludeCss.tale} ${css.paper}`}>
        <Picture drawing={CATALYST_PICTURES.philosophersStone} className={interludeCss.talePicture} />
        <header>
          <h3>Eureka!</h3>
          <p>
            Eight experiments, and both eyebrows still on. Your best pour scored{' '}
            {formatNumber(table.run.bestPour)}. The win is yours whatever you do next.
          </p>
        </header>
        <PlayersOnly>
          <div className={interludeCss.taleChoices}>
            <Unlocked />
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

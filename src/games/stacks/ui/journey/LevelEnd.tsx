import { Map as MapIcon } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { counted, groupDigits } from '../../../../engine/core/text';
import type { Match } from '../../../../engine/match/match';
import { LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { startMatch } from '../../../../ui/play/match-actions';
import { countedTiles, progress } from '../../progress';
import { starsOf } from '../../rules/ending';
import { JOURNEY_LEVELS, worldOf } from '../../rules/journey/level';
import type { JourneyLevel } from '../../rules/journey/level';
import { progressOf } from '../../rules/journey/tasks';
import type { Stacks, View } from '../../rules/state';
import css from '../styles.module.css';
import { mapPath } from './map-path';
import { Stars } from './Stars';
import { describeTask } from './words';

const Diorama = lazy(() => import('./Diorama'));

interface Props {
  readonly match: Match<Stacks>;
  readonly view: View;
  readonly level: JourneyLevel;
  readonly reason: string;
  readonly actions: ReactElement | false;
}

function afterWin({ terms: [three, two] }: JourneyLevel, view: View): string {
  const taken = `Finished in ${counted(view.tally.placements, 'stack')}.`;
  const stars = starsOf(view);
  if (stars === 3) return taken;
  return `${taken} ${stars === 2 ? `Three stars take ${three}` : `Two stars take ${two}`} or fewer.`;
}

function whatWasLeft(level: JourneyLevel, view: View): string {
  const left = level.tasks.flatMap((task) => {
    const { done, needed } = progressOf(level, task, view);
    return done < needed
      ? `${describeTask(task)}: you reached ${groupDigits(done)}${task.kind === 'clear' ? ` of ${needed}` : ''}.`
      : [];
  });
  return left.join(' ');
}

export function LevelEnd({ match, view, level, reason, actions }: Props): ReactElement {
  const game = useGame();
  const world = worldOf(view.level);
  const tiles = useStore(progress, (current) => current.tiles[world] ?? 0);
  const added = useStore(countedTiles, ({ matches }) => matches[match.info.id] ?? 0);
  const stars = starsOf(view);
  const isWon = stars > 0;
  const goOn = (): void =>
    startMatch(game, { setup: { mode: 'journey', level: view.level + 1 } }, { replace: true });
  const label = worldOf(view.level + 1) > world ? 'Next world' : 'Next level';
  return (
    <EndScreen
      hideSeed
      match={match}
      title={isWon ? level.name : 'Not this time'}
      reason={isWon ? afterWin(level, view) : `${reason} ${whatWasLeft(level, view)}`}
      againLabel="Try again"
      next={isWon && view.level < JOURNEY_LEVELS ? { label, go: goOn } : undefined}
      actions={
        <>
          {!isWon && actions}
          <LinkButton to={mapPath(game.rules.id, world)}>
            <MapIcon /> Map
          </LinkButton>
        </>
      }
    >
      <div className="grid items-center short:auto-cols-fr short:grid-flow-col">
        {isWon && <Stars count={stars} className={`${css.stars} justify-center gap-1 text-5xl`} />}
        <div className="h-48 short:h-32">
          <Suspense>
            <Diorama world={world} tiles={tiles} tilesBefore={tiles - added} />
          </Suspense>
        </div>
      </div>
    </EndScreen>
  );
}

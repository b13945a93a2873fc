import { Map as MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { counted } from '../../../../engine/core/text';
import type { Match } from '../../../../engine/match/match';
import { LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { startMatch } from '../../../../ui/play/match-actions';
import { goTo } from '../../../../ui/routes';
import { WORLDS } from '../../art/worlds';
import { countedTiles, progress, starsIn } from '../../progress';
import { starsOf } from '../../rules/ending';
import type { JourneyLevel } from '../../rules/journey/level';
import { JOURNEY_LEVELS, LEVELS_PER_WORLD, worldOf } from '../../rules/journey/level';
import { progressOf, unfinishedTasks } from '../../rules/journey/tasks';
import type { Stacks, View } from '../../rules/state';
import { mapPath } from '../pages';
import css from '../styles.module.css';
import { Diorama } from './Diorama';
import { Stars } from './Stars';
import { describeShortfall } from './words';

interface Props {
  readonly match: Match<Stacks>;
  readonly view: View;
  readonly level: JourneyLevel;

  readonly actions: ReactElement | false;
}

function afterWin({ name, terms: [three, two] }: JourneyLevel, view: View): string {
  const taken = `${name} took you ${counted(view.tally.placements, 'stack')}.`;
  const stars = starsOf(view);
  if (stars === 3) return taken;
  return `${taken} ${stars === 2 ? `Three stars take ${three}` : `Two stars take ${two}`} or fewer.`;
}

function whatWasLeft(level: JourneyLevel, view: View): string {
  return unfinishedTasks(level, view)
    .map((task) => describeShortfall(task, progressOf(level, task, view)))
    .join(' ');
}

function titleOf({ ending, level }: View): string {
  if (ending !== 'solved') return ending === 'full' ? 'The board is full' : 'Out of stacks';
  if (level === JOURNEY_LEVELS) return 'Journey complete!';
  return level % LEVELS_PER_WORLD === 0
    ? `${itemAt(WORLDS, worldOf(level)).name} complete!`
    : `Level ${level} complete!`;
}

/** Where a win leads. A new world is entered by its map, and the last level leads back for the missing stars. */
function nextAfter(game: ReturnType<typeof useGame>, level: number): { label: string; go: () => void } {
  if (level % LEVELS_PER_WORLD !== 0) {
    const setup = { mode: 'journey', level: level + 1 };
    return { label: 'Next level', go: () => startMatch(game, { setup }, { replace: true }) };
  }
  const world = worldOf(level + 1) % WORLDS.length;
  return {
    label: level === JOURNEY_LEVELS ? 'Visit your worlds' : 'Next world',
    go: () => goTo(mapPath(world), { replace: true }),
  };
}

/** The stars of each world, for the end of the Journey. */
function StarTotals(): ReactElement {
  const stars = useStore(progress, (current) => current.stars);
  return (
    <ul aria-label="Stars by world" className="my-2 grid grid-cols-3 gap-1 text-center text-xs">
      {WORLDS.map(({ name, sky }, world) => (
        <li key={name} className="rounded-lg py-1" style={{ background: sky }}>
          {name.replace('The ', '')}
          <span className="block text-base font-extrabold">
            <Stars count={1} of={1} /> {starsIn(world, stars)}/{LEVELS_PER_WORLD * 3}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function LevelEnd({ match, view, level, actions }: Props): ReactElement {
  const game = useGame();
  const world = worldOf(view.level);
  const tiles = useStore(progress, (current) => current.tiles[world] ?? 0);
  const starsInWorld = useStore(progress, (current) => starsIn(world, current.stars));
  const added = useStore(countedTiles, ({ matches }) => matches[match.info.id] ?? 0);
  const stars = starsOf(view);
  const isWon = stars > 0;
  const isLast = isWon && view.level === JOURNEY_LEVELS;
  const leadsToMap = isWon && view.level % LEVELS_PER_WORLD === 0;
  return (
    <EndScreen
      hideSeed
      match={match}
      title={titleOf(view)}
      reason={isWon ? afterWin(level, view) : whatWasLeft(level, view)}
      againLabel={isWon ? undefined : 'Try again'}
      next={isWon ? nextAfter(game, view.level) : undefined}
      actions={
        <>
          {!isWon && actions}
          {!leadsToMap && (
            <LinkButton to={mapPath(world)}>
              <MapIcon /> Map
            </LinkButton>
          )}
        </>
      }
    >
      <div className="grid items-center short:-mt-3 short:grid-flow-col">
        {isWon && <Stars count={stars} className={`${css.stars} justify-center gap-1 text-5xl`} />}
        {isLast ? (
          <StarTotals />
        ) : (
          <div className="h-52 short:h-44">
            <Diorama world={world} tiles={tiles} tilesBefore={tiles - added} stars={starsInWorld} />
          </div>
        )}
      </div>
    </EndScreen>
  );
}

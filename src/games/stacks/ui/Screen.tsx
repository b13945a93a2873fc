import { useEffect, useMemo } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../engine/core/arrays';
import type { Match } from '../../../engine/core/match';
import { GameFrame } from '../../../ui/game/GameFrame';
import { usePresentation } from '../../../ui/game/use-match';
import { recordProgress } from '../progress';
import type { Stacks } from '../rules/state';
import { Hand } from '../scene/hand';
import { TablePerformer } from '../scene/table-performer';
import { Board } from './Board';
import { End } from './End';
import { SidePanel } from './SidePanel';
import { Status } from './Status';
import { Toolbar } from './Toolbar';
import { Tutorial } from './Tutorial';

const LIGHTS = [
  '[--stacks-light:#6862dc33]',
  '[--stacks-light:#2fa8c940]',
  '[--stacks-light:#2fbf8a33]',
  '[--stacks-light:#c04fd038]',
  '[--stacks-light:#e8794033]',
];

/** The lamp over the table changes colour every five levels. */
function lightFor(level: number): string {
  return itemAt(LIGHTS, Math.floor((level - 1) / 5) % LIGHTS.length);
}

export function Screen({ match }: { match: Match<Stacks> }): ReactElement {
  const performer = useMemo(() => new TablePerformer(match), [match]);
  const hand = useMemo(() => new Hand(match, (cell) => performer.shake(cell)), [match, performer]);
  const { shown, animating, skip } = usePresentation(match, performer);
  const holding = useStore(hand.store, (current) => current.holding);
  const { view } = shown;
  const isPlayed = match.seats.length > 0;
  const isTutorial = isPlayed && view.setup.mode === 'tutorial';

  useEffect(() => hand.follow(), [hand]);
  useEffect(() => {
    if (!isPlayed) return undefined;
    const record = (): void => recordProgress(match.info, match.snapshot().view);
    record();
    return match.subscribe(record);
  }, [match, isPlayed]);

  const status = <Status view={view} players={match.info.players} scoreboard={performer.scoreboard} />;
  return (
    <GameFrame
      match={match}
      status={status}
      animating={animating}
      className={`stacks-table ${lightFor(view.level)}`}
    >
      <div className="@container flex h-full flex-col landscape:flex-row landscape:justify-center">
        {!isTutorial && <SidePanel match={match} view={view} />}
        <Board
          match={match}
          view={view}
          performer={performer}
          hand={hand}
          animating={animating}
          skip={skip}
        />
        {isTutorial ? (
          <Tutorial view={view} holding={holding} />
        ) : (
          <Toolbar match={match} shown={shown} hand={hand} />
        )}
      </div>
      {view.ending && !isTutorial && <End match={match} shown={shown} onUndo={() => void hand.undo()} />}
    </GameFrame>
  );
}

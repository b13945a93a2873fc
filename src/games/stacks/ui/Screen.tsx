import type { ReactElement } from 'react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../engine/core/arrays';
import { useIsCoached } from '../../../ui/play/Coach';
import { GameFrame } from '../../../ui/play/frame/GameFrame';
import { usePlay, useSession } from '../../../ui/play/use-play';
import { worldNumberOf } from '../art/worlds';
import { editionOf } from '../rules/editions';
import { journeyLevelOf } from '../rules/editions/queries';
import type { Stacks } from '../rules/state';
import type { StacksPerformer } from '../scene/performer';
import { Selection } from '../scene/selection';
import { Briefing } from './journey/Briefing';
import { TaskBar } from './journey/TaskBar';
import { useWorld } from './journey/use-world';
import { Board } from './match/Board';
import { End } from './match/End';
import { SidePanel } from './match/SidePanel';
import { Status } from './match/Status';
import { Toolbar } from './match/Toolbar';
import css from './styles.module.css';
import { Tutorial } from './Tutorial';
import { IsClassicContext } from './use-palette';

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

export function Screen(): ReactElement {
  const session = useSession<Stacks, StacksPerformer>();
  const { match, performer, shown } = usePlay<Stacks, StacksPerformer>();
  const hand = useMemo(() => new Selection(session, (cell) => performer.shake(cell)), [session, performer]);
  const holding = useStore(hand.store, (current) => current.holding);
  const { view } = shown;
  const isTutorial = useIsCoached();
  const level = journeyLevelOf(editionOf(view), view.setup);
  const [briefedAt, setBriefedAt] = useState<number | null>(0);
  const closeBriefing = useCallback(() => setBriefedAt(null), []);
  const isBriefing = view.setup.mode === 'journey' && match.seats.length > 0 && briefedAt === view.moves;
  const backdrop = useWorld(worldNumberOf(view));

  useEffect(() => hand.follow(), [hand]);

  const status = <Status view={view} players={match.info.players} scoreboard={performer.scoreboard} />;
  return (
    <IsClassicContext value={view.setup.mode === 'classic'}>
      <div className="contents" style={backdrop}>
        <GameFrame status={status} className={`${css.table} ${level ? '' : lightFor(view.level)}`}>
          <div className="@container flex h-full flex-col landscape:flex-row landscape:justify-center">
            {!isTutorial && <SidePanel match={match} view={view} />}
            <div className="relative flex min-h-0 min-w-0 grow flex-col landscape:max-w-[150dvh] landscape:lg:max-w-[90dvh] short:max-w-none">
              {level && (
                <TaskBar
                  level={level}
                  view={view}
                  scoreboard={performer.scoreboard}
                  onExplain={() => setBriefedAt(view.moves)}
                />
              )}
              <Board hand={hand} />
              {isBriefing && !holding && <Briefing view={view} onClose={closeBriefing} />}
            </div>
            {isTutorial ? (
              <Tutorial view={view} holding={holding} />
            ) : (
              <Toolbar match={match} shown={shown} hand={hand} scoreboard={performer.scoreboard} />
            )}
          </div>
          {view.ending && !isTutorial && <End match={match} shown={shown} hand={hand} />}
        </GameFrame>
      </div>
    </IsClassicContext>
  );
}

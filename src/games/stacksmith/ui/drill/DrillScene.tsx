import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useActions } from '../../../../engine/input/use-actions';
import { Button } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { playAgain } from '../../../../ui/play/match-actions';
import { PlayersOnly } from '../../../../ui/play/PlayersOnly';
import { preferences } from '../../preferences';
import { bestText, profile } from '../../progress';
import { editionOf } from '../../rules/editions';
import { DRILL_NAMES } from '../../rules/run/standing';
import type { PublicState } from '../../rules/state';
import { ticksIn } from '../../rules/well/time';
import { quickActions } from '../input/actions';
import { useDecide, useLivePlay, usePublicState } from '../live-context';
import { InspectButton } from '../parts/InspectButton';
import { KeyHint } from '../parts/KeyHint';
import css from '../styles/index.module.css';
import { secondsLeftOf } from '../time-limit';
import { BeginButton } from '../well/BeginButton';
import { BoardFrame } from '../well/BoardFrame';
import { Callouts } from '../well/Callouts';
import { ControlsGuide } from '../well/ControlsGuide';
import { Count } from '../well/Count';
import { GestureArea } from '../well/GestureArea';
import { Hold, Queue } from '../well/Queue';
import { TouchButtons } from '../well/TouchButtons';
import { useControls } from '../well/use-controls';
import { clockText, piecesASecond } from '../words';
import { EndOfQuickPlay } from './EndOfQuickPlay';

function figuresOf(table: PublicState): Record<string, string | number> {
  const { setup, stats, phase } = table;
  const { sprintLines } = editionOf(table).tuning.drills;
  const score = phase.kind === 'drill' ? phase.score : 0;
  const pace = { 'Pieces/s': piecesASecond(stats) };
  if (setup.mode === 'sprint')
    return { 'Lines left': Math.max(0, sprintLines - stats.lines), Time: clockText(stats.ticks), ...pace };
  if (setup.mode === 'blitz')
    return { Score: score, 'Time left': clockText(ticksIn(secondsLeftOf(table))), ...pace };
  return { Lines: stats.lines, Score: score, ...pace };
}

function DrillPanel({ onUndo }: { onUndo: () => void }): ReactElement {
  const game = useGame();
  const { match } = useLivePlay();
  const decide = useDecide();
  const { mode = 'practice' } = match.info.setup;
  const best = bestText(mode, useStore(profile));
  const figures = usePublicState(figuresOf);
  return (
    <section aria-label={DRILL_NAMES[mode]} className={`${css.drill} ${css.plate}`}>
      <dl>
        {Object.entries({ ...figures, ...(best && { Best: best }) }).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <PlayersOnly>
        <div data-rapid className={css.drillButtons}>
          {mode === 'practice' && (
            <>
              <Button tabIndex={-1} onClick={onUndo}>
                Undo <KeyHint set={quickActions} action="undo" />
              </Button>
              <Button tabIndex={-1} onClick={() => decide({ type: 'skip' })}>
                Finish
              </Button>
            </>
          )}
          <Button tabIndex={-1} onClick={() => playAgain(game, match)}>
            Restart <KeyHint set={quickActions} action="restart" />
          </Button>
        </div>
      </PlayersOnly>
    </section>
  );
}

function DrillScreen({ isPaused }: { isPaused: boolean }): ReactElement {
  const { drivers, hasBegun, begin, isOn, count } = useControls(isPaused);
  const [driver] = drivers;
  const { mode } = useLivePlay().match.info.setup;
  const [well, setWell] = useState<HTMLElement | null>(null);
  const hasButtons = useStore(preferences, ({ touchButtons }) => touchButtons) && driver !== undefined;
  const undo = (): void => driver?.tap('undo', performance.now());
  useActions(quickActions, { undo });

  return (
    <div className={css.fight} data-running={isOn && count === 0} data-buttons={hasButtons}>
      <div className={css.fightGrid}>
        <DrillPanel onUndo={undo} />
        <BoardFrame victory={mode === 'blitz' ? 'Time' : 'Done'} wellRef={setWell}>
          {!hasBegun && (
            <div className={`${css.ready} ${css.plate}`}>
              <ControlsGuide hasHold />
              <BeginButton onBegin={begin} />
            </div>
          )}
          <Count count={count} />
        </BoardFrame>
        <Queue />
        <Hold />
        <Callouts />
        {hasButtons && <TouchButtons />}
      </div>
      {isOn && well && driver && <GestureArea driver={driver} well={well} />}
    </div>
  );
}

export function DrillStatus({ onInspect }: { onInspect: () => void }): ReactElement {
  const { mode = 'practice' } = useLivePlay().match.info.setup;
  return (
    <div className="flex items-center gap-3">
      <p className="font-display text-xl leading-none font-bold">{DRILL_NAMES[mode]}</p>
      <InspectButton label="Bag" labelClassName="" onClick={onInspect} />
    </div>
  );
}

export function DrillScene({ isPaused }: { isPaused: boolean }): ReactElement {
  const game = useGame();
  const { match } = useLivePlay();
  const isOver = usePublicState(({ phase }) => phase.kind === 'over');
  useActions(
    quickActions,
    { restart: () => match.seats.length > 0 && playAgain(game, match) },
    isOver ? 'dialog' : 'game',
  );
  return isOver ? <EndOfQuickPlay /> : <DrillScreen isPaused={isPaused} />;
}

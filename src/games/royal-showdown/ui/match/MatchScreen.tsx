import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import type { Match } from '../../../../engine/core/match';
import { useActions } from '../../../../engine/input/use-actions';
import { Coach } from '../../../../ui/game/Coach';
import { useGame } from '../../../../ui/game/definition';
import { GameFrame } from '../../../../ui/game/GameFrame';
import { startMatch } from '../../../../ui/game/match-actions';
import { useSnapshot } from '../../../../ui/game/use-match';
import { nodeOf, pathTo } from '../../formats/tree';
import type { NodeId } from '../../formats/tree';
import { headlineOf } from '../../rules/endings';
import { isCheck } from '../../rules/referee';
import { currentFen, runningClock, sideToMove } from '../../rules/state';
import { colourOf, opponentOf, seatOf } from '../../rules/types';
import type { BoardMove, Colour, Showdown, State } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { Board } from '../../scene/Board';
import { chessActions } from '../actions';
import { chosenMatch, titleFor } from '../new-game';
import { usePreferences } from '../preferences';
import { ExportDialog } from '../table/ExportDialog';
import { MovesDialog } from '../table/MovesDialog';
import { PlayerCard } from '../table/PlayerCard';
import { ScoreSheet } from '../table/ScoreSheet';
import { Status } from '../table/Status';
import { Table, useIsRoomy } from '../table/Table';
import { useCursor } from '../table/use-cursor';
import { useOpeningName } from '../table/use-opening';
import { useSuggestions } from '../table/use-suggestions';
import { lowTimeMs } from '../time-controls';
import { commandsFor } from './commands';
import { treeOf } from './links';
import { LiveClock } from './LiveClock';
import { MatchControls } from './MatchControls';
import { Parley } from './Parley';
import { Result } from './Result';
import { lessons, scriptedMove } from './tutorial';
import { useCommentary } from './use-commentary';
import { useDelayed } from './use-delayed';
import { useSeating } from './use-seating';

const RESULT_DELAY_MS = 1100;

function headlineFor(view: State, isRoomy: boolean): string {
  const { ending } = view;
  if (ending && isRoomy) return headlineOf(ending);
  if (ending) return ending.winner ? `${SIDE_NAMES[ending.winner]} wins` : 'Draw';
  const side = SIDE_NAMES[sideToMove(view)];
  return isCheck(currentFen(view)) ? `${side} is in check` : `${side}’s turn`;
}

export function MatchScreen({ match }: { match: Match<Showdown> }): ReactElement {
  const game = useGame();
  const look = usePreferences();
  const isRoomy = useIsRoomy();
  const snapshot = useSnapshot(match);
  const { view } = snapshot;
  const { setup, players } = match.info;
  const sides = match.seats.map(colourOf);
  const { bottom, isFaceToFace, flip } = useSeating(view, sides, setup.tutorial);
  const [isPaused, setPaused] = useState(false);
  const [isSheetOpen, setSheetOpen] = useState(false);
  useCommentary(match);

  // Looking back lasts only until the game moves on.
  const [lookingBack, setLookingBack] = useState<{ from: State; at: NodeId } | null>(null);
  const tree = useMemo(() => treeOf(match, view), [match, view]);
  const latest = view.plies.length;
  const at = lookingBack?.from === view ? lookingBack.at : latest;
  const cursor = useCursor(tree, at, (id) => setLookingBack({ from: view, at: id }));
  const path = pathTo(tree, at);
  const { fen, ply } = nodeOf(tree, at);
  const opening = useOpeningName(path);

  const commands = useMemo(() => commandsFor(match, snapshot), [match, snapshot]);
  const canMove = at === latest && !view.ending && sides.includes(sideToMove(view));
  function play(move: BoardMove): void {
    setSheetOpen(false);
    commands.play(move);
  }
  const book = useSuggestions(fen, play);
  useActions(chessActions, { flip, ...(sides.length > 0 && { undo: commands.undo, redo: commands.redo }) });

  const isTeaching = setup.tutorial && sides.length > 0;
  const lesson = isTeaching && canMove ? scriptedMove(view) : undefined;
  const settledEnding = useDelayed(view.ending, view.ending?.cause === 'checkmate' ? RESULT_DELAY_MS : 300);
  const showsSheet = isRoomy || !isFaceToFace;

  function seat(colour: Colour): ReactElement {
    const clock = view.clocks && setup.clocks && (
      <LiveClock
        key={colour}
        {...{ match, colour, isPaused }}
        clock={view.clocks[colour]}
        lowMs={lowTimeMs(setup.clocks[colour])}
        isRunning={runningClock(view) === colour}
      />
    );
    const name = players[seatOf(colour)]?.name ?? '';
    const isToMove = !view.ending && sideToMove(view) === colour;
    return (
      <>
        <PlayerCard {...{ colour, name, path, isToMove, clock }} />
        {isFaceToFace && !view.ending && <Parley {...{ view, commands, colour }} answersFor={[colour]} />}
      </>
    );
  }

  const coach = isTeaching && (
    <Coach
      lessons={lessons}
      context={view}
      finishLabel="Play"
      className="my-1"
      onEnd={() => startMatch(game, chosenMatch(), { replace: true })}
    />
  );
  const controls = (
    <MatchControls
      {...{ view, commands, sides }}
      hasParley={!isFaceToFace}
      showsSheet={isRoomy}
      result={view.ending && settledEnding && <Result {...{ match, tree, opening }} ending={view.ending} />}
      onFlip={flip}
      onOpenSheet={() => setSheetOpen(true)}
    />
  );
  const sheet = (
    <ScoreSheet
      {...{ cursor, isRoomy }}
      opening={opening || titleFor(setup)}
      onPlay={canMove ? play : undefined}
    >
      {canMove && book.buttons}
    </ScoreSheet>
  );
  const headline = at === latest ? headlineFor(view, isRoomy) : 'Looking back';
  const detail = at === latest ? (!isRoomy && opening) || titleFor(setup) : 'Tap the board to return';

  return (
    <GameFrame
      match={match}
      keepsSettings
      className="club-room"
      status={<Status {...{ headline, detail }} />}
      onPausedChange={setPaused}
    >
      <Table
        isFaceToFace={isFaceToFace}
        far={seat(opponentOf(bottom))}
        near={seat(bottom)}
        panel={showsSheet && (isRoomy || !isTeaching) && sheet}
        controls={coach || controls}
      >
        <Board
          {...{ fen, look, bottom, isFaceToFace, canMove }}
          isWatched={sides.length === 0}
          lastMove={ply}
          shapes={lesson ? [{ from: lesson.from, to: lesson.to, brush: 'green' }] : book.arrows}
          fallen={at === latest && view.ending?.winner ? opponentOf(view.ending.winner) : null}
          habits={look}
          onMove={play}
          onIdlePick={() => setLookingBack(null)}
        />
      </Table>
      {isSheetOpen && isRoomy && <ExportDialog cursor={cursor} onClose={() => setSheetOpen(false)} />}
      {isSheetOpen && !isRoomy && (
        <MovesDialog cursor={cursor} opening={opening} onClose={() => setSheetOpen(false)}>
          {canMove && book.buttons}
        </MovesDialog>
      )}
    </GameFrame>
  );
}

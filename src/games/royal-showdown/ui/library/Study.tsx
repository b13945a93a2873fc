import { ArrowDownUp, CircleAlert, Eraser, FileOutput, Info, ListOrdered, Swords } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useActions } from '../../../../engine/input/use-actions';
import { ConfirmDialog } from '../../../../ui/controls/Dialog';
import { announce, sayRefused } from '../../../../ui/feedback/notify';
import { clockIn, shapesIn } from '../../formats/comments';
import { known } from '../../formats/tags';
import { isWhites, nodeOf, pathTo, ROOT, withPly } from '../../formats/tree';
import type { GameTree, TreeNode } from '../../formats/tree';
import { turnOf } from '../../rules/board';
import { endingAt, headlineOf } from '../../rules/endings';
import { tryMove } from '../../rules/referee';
import { opponentOf } from '../../rules/types';
import type { BoardMove, Colour } from '../../rules/types';
import { SIDE_NAMES, spokenPly } from '../../rules/words';
import { Board } from '../../scene/Board';
import { chessActions } from '../actions';
import { usePreferences } from '../preferences';
import { ClockFace } from '../table/ClockFace';
import { ExportDialog } from '../table/ExportDialog';
import { MovesDialog } from '../table/MovesDialog';
import { PlayerCard } from '../table/PlayerCard';
import { soundPly } from '../table/ply-sound';
import { ScoreSheet } from '../table/ScoreSheet';
import { Status } from '../table/Status';
import { Table, useIsRoomy } from '../table/Table';
import { Tool, Toolbar } from '../table/Tool';
import { useCursor } from '../table/use-cursor';
import { useOpeningName } from '../table/use-opening';
import { useSuggestions } from '../table/use-suggestions';
import { gameOccasion, gameTitle } from './describe';
import { PageBar } from './PageBar';
import { PlayFromHere } from './PlayFromHere';
import { TagsDialog } from './TagsDialog';
import { useAnalysis } from './use-analysis';

const MAX_PROBLEMS_SHOWN = 2;

function StudiedPlayer({
  colour,
  tree: { tags },
  path,
}: {
  colour: Colour;
  tree: GameTree;
  path: readonly TreeNode[];
}): ReactElement {
  const side = SIDE_NAMES[colour];
  const rating = Number(tags[`${side}Elo`]) || null;
  const name = `${known(tags[side]) || side}${rating ? ` (${rating})` : ''}`;
  const ms = clockIn(path.findLast((node) => node.ply && isWhites(node) === (colour === 'w'))?.comment ?? '');
  const isToMove = path.some((node, index) => index === path.length - 1 && turnOf(node.fen) === colour);
  return (
    <PlayerCard
      {...{ colour, name, path, isToMove }}
      clock={ms !== null && <ClockFace colour={colour} ms={ms} />}
    />
  );
}

function Problems({ problems }: { problems: readonly string[] }): ReactElement | null {
  if (problems.length === 0) return null;
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  return (
    <p
      role="alert"
      className="flex items-center gap-2 px-2 py-1 text-sm leading-tight wrap-anywhere text-danger"
    >
      <CircleAlert className="size-5 shrink-0" />
      {problems.slice(0, MAX_PROBLEMS_SHOWN).join(' ')} {more > 0 && `And ${more} more. `}What comes before is
      shown.
    </p>
  );
}

interface Props {
  readonly original: GameTree;
  readonly problems: readonly string[];
  readonly back: string;
}

/** Reads through a game. A move made on the board is added to it as a variation. */
export function Study({ original, problems, back }: Props): ReactElement {
  const look = usePreferences();
  const isRoomy = useIsRoomy();
  const [{ tree, id: at }, setPlace] = useAnalysis(original);
  const [bottom, setBottom] = useState(turnOf(nodeOf(original, ROOT).fen));
  const [dialog, setDialog] = useState<'sheet' | 'tags' | 'play' | 'clear' | null>(null);
  const close = (): void => setDialog(null);
  const flip = (): void => setBottom(opponentOf(bottom));
  useActions(chessActions, { flip });

  const cursor = useCursor(tree, at, (id) => setPlace({ tree, id }));
  const path = pathTo(tree, at);
  const { fen, ply: lastMove, comment } = nodeOf(tree, at);
  const opening = useOpeningName(path);
  const ending = endingAt(fen);

  function play(move: BoardMove): void {
    const ply = tryMove(fen, move);
    if (!ply) return;
    soundPly(ply);
    announce(spokenPly(ply));
    setPlace(withPly(tree, at, ply));
  }
  const book = useSuggestions(fen, play);

  function clear(): void {
    const lastOriginal = path.findLast((node) => tree.nodes.indexOf(node) < original.nodes.length);
    setPlace({ tree: original, id: lastOriginal ? tree.nodes.indexOf(lastOriginal) : ROOT });
  }

  const controls = (
    <>
      <Problems problems={problems} />
      <Toolbar>
        <Tool
          Icon={Swords}
          aria-disabled={ending !== null}
          onClick={() =>
            ending ? sayRefused(`${headlineOf(ending)}. Step back to play on.`) : setDialog('play')
          }
        >
          Play from here
        </Tool>
        {tree !== original && (
          <Tool Icon={Eraser} onClick={() => setDialog('clear')}>
            Clear
          </Tool>
        )}
        <Tool Icon={ArrowDownUp} onClick={flip}>
          Flip
        </Tool>
        <Tool Icon={Info} onClick={() => setDialog('tags')}>
          Details
        </Tool>
        <Tool Icon={isRoomy ? FileOutput : ListOrdered} onClick={() => setDialog('sheet')}>
          {isRoomy ? 'Export' : 'Moves'}
        </Tool>
      </Toolbar>
    </>
  );
  const sheet = (
    <ScoreSheet
      {...{ cursor, isRoomy }}
      opening={opening || `${SIDE_NAMES[turnOf(fen)]} to move`}
      onPlay={play}
    >
      {isRoomy && book.buttons}
    </ScoreSheet>
  );

  return (
    <div data-game-frame className="club-room safe-area fixed inset-0 flex h-dvh flex-col select-none">
      <PageBar back={back}>
        <h1 className="sr-only">{gameTitle(tree.tags)}</h1>
        <Status headline={gameTitle(tree.tags)} detail={(!isRoomy && opening) || gameOccasion(tree.tags)} />
      </PageBar>
      <main className="relative min-h-0 grow">
        <Table
          far={isRoomy && <StudiedPlayer colour={opponentOf(bottom)} {...{ tree, path }} />}
          near={isRoomy ? <StudiedPlayer colour={bottom} {...{ tree, path }} /> : <div className="h-2" />}
          panel={sheet}
          controls={controls}
        >
          <Board
            {...{ fen, look, bottom, lastMove }}
            canMove
            shapes={[...shapesIn(comment), ...book.arrows]}
            habits={look}
            onMove={play}
          />
        </Table>
      </main>
      {dialog === 'sheet' && isRoomy && <ExportDialog cursor={cursor} onClose={close} />}
      {dialog === 'sheet' && !isRoomy && (
        <MovesDialog cursor={cursor} opening={opening} onClose={close}>
          {book.buttons}
        </MovesDialog>
      )}
      {dialog === 'clear' && (
        <ConfirmDialog title="Clear your moves?" action="Clear" onConfirm={clear} onClose={close}>
          The moves that you added will be removed. The game itself stays as it came.
        </ConfirmDialog>
      )}
      {dialog === 'tags' && <TagsDialog tags={tree.tags} onClose={close} />}
      {dialog === 'play' && <PlayFromHere fen={fen} onClose={close} />}
    </div>
  );
}

import type { ReactElement } from 'react';
import { useMemo, useState } from 'react';
import { counted } from '../../../../engine/core/text';
import { useActions } from '../../../../engine/input/use-actions';
import { Portrait } from '../../art/portraits/Portrait';
import { HOME_SITE } from '../../formats/match-tree';
import type { Tags } from '../../formats/tags';
import { known } from '../../formats/tags';
import type { GameTree } from '../../formats/tree';
import { facingSide, fingerprintOf, pathTo } from '../../formats/tree';
import { signedReview } from '../../review/annotate';
import { reviewedLine } from '../../review/reviewed-line';
import { endingAt } from '../../rules/endings';
import type { Colour } from '../../rules/types';
import { opponentOf } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { Board } from '../../scene/Board';
import { chessActions } from '../actions';
import { useAnalyst } from '../analyst';
import { allOpponents } from '../computer/adaptive';
import { gameTitle } from '../library/describe';
import { LibraryBar } from '../library/LibraryBar';
import { PlayFromHere } from '../library/PlayFromHere';
import { DeckOffer } from '../mistakes/DeckOffer';
import { usePreferences } from '../preferences';
import css from '../styles/index.module.css';
import { BoardLayout } from '../table/BoardLayout';
import { ExportDialog } from '../table/ExportDialog';
import { MovesDialog } from '../table/MovesDialog';
import { PlayerCard } from '../table/PlayerCard';
import { stepsFrom } from '../table/stepping';
import { useFlip } from '../table/use-flip';
import { useOpeningName } from '../table/use-opening';
import { useIsAsTallAs, useIsRoomy } from '../table/use-screen-space';
import { ChancesBar, VerdictPin } from './BoardMarks';
import { arrowsFor } from './focus';
import { accuracyText, Report } from './Report';
import { ReviewPanel } from './ReviewPanel';
import { ReviewTools } from './ReviewTools';
import { useReading } from './use-reading';
import { useReview } from './use-review';

interface Props {
  readonly source: GameTree;
  /** The reader's own, if they played. */
  readonly side?: Colour;
  readonly back: string;
}

/** A game that was played here shows the computer's face. */
function portraitOf(tags: Tags, colour: Colour): ReactElement | undefined {
  const opponent = allOpponents().find(
    ({ name }) => tags.Site === HOME_SITE && name === tags[SIDE_NAMES[colour]],
  );
  return opponent && <Portrait id={opponent.id} className={css.playerPortrait} />;
}

/** Goes over a game with the engine: every move judged, and each mistake there to be tried again. */
export function Review({ source, side, back }: Props): ReactElement {
  const { game, stopNote } = useMemo(() => reviewedLine(source), [source]);
  const gameKey = useMemo(() => fingerprintOf(source), [source]);
  const look = usePreferences();
  const isRoomy = useIsRoomy();
  const showsPlayers = useIsAsTallAs(50) || isRoomy;
  const analyst = useAnalyst();
  const progress = useReview(game, analyst);
  const { judgements } = progress;
  const { cursor, listCursor, focus, place, count, play, actions } = useReading(
    game,
    judgements,
    analyst,
    side,
  );
  const { fen, lastMove } = focus;
  const opening = useOpeningName(game.nodes);

  const [bottom, flip] = useFlip(gameKey, side ?? facingSide(source));
  const [dialog, setDialog] = useState<'sheet' | 'play' | null>(null);
  const [keptCount, setKeptCount] = useState(0);
  const close = (): void => setDialog(null);
  const exported = dialog === 'sheet' ? signedReview(source, judgements) : source;
  useActions(chessActions, { flip });

  const nameOf = (colour: Colour): string => known(game.tags[SIDE_NAMES[colour]]) || SIDE_NAMES[colour];
  const report = (
    <>
      {stopNote && <p className="mb-1 text-sm text-accent">{stopNote}</p>}
      <Report judgements={judgements} nameOf={nameOf} />
    </>
  );
  const seat = (colour: Colour): ReactElement => (
    <PlayerCard
      colour={colour}
      name={nameOf(colour)}
      path={pathTo(cursor.tree, cursor.at)}
      isToMove={false}
      portrait={portraitOf(game.tags, colour)}
      clock={
        <p className={css.reviewAccuracy}>
          {accuracyText(judgements, colour)} <span>accuracy</span>
        </p>
      }
    />
  );
  const playOn = endingAt(fen) ? undefined : () => setDialog('play');
  // Said in the bar, since a toast would cover the report or the board.
  const detail =
    keptCount > 0
      ? `${counted(keptCount, 'mistake')} kept for practice`
      : [gameTitle(game.tags), opening].filter(Boolean).join(' · ');

  return (
    <div
      data-game-frame
      className={`${css.clubRoom} ${css.review} safe-area fixed inset-0 flex h-dvh flex-col select-none`}
    >
      <LibraryBar title="Game review" detail={detail} back={back} />
      <main className="relative min-h-0 grow">
        <BoardLayout
          far={showsPlayers && seat(opponentOf(bottom))}
          near={showsPlayers ? seat(bottom) : <div className={css.reviewGap} />}
          panel={
            <ReviewPanel
              {...{ cursor, listCursor, focus, progress, place, side, count, report, isRoomy }}
              plies={game.nodes.length - 1}
              onPlay={play}
            />
          }
          controls={
            <div className={isRoomy ? undefined : 'flex *:last:grow'}>
              {progress.isDone && (
                <DeckOffer {...{ game, judgements, side, isRoomy }} onKept={setKeptCount} />
              )}
              <ReviewTools
                focus={focus}
                showsSheet={isRoomy}
                actions={{ ...actions, playOn, flip, openSheet: () => setDialog('sheet') }}
              />
            </div>
          }
        >
          <div className={css.reviewBoard}>
            <Board
              {...{ fen, look, bottom, lastMove }}
              canMove
              shapes={arrowsFor(focus, side)}
              habits={look}
              onMove={play}
              onWheel={(direction) => cursor.goTo(stepsFrom(cursor)[direction])}
            />
            <VerdictPin focus={focus} bottom={bottom} />
            {isRoomy && <ChancesBar score={focus.score} bottom={bottom} />}
          </div>
        </BoardLayout>
      </main>
      {dialog === 'sheet' && isRoomy && <ExportDialog cursor={cursor} game={exported} onClose={close} />}
      {dialog === 'sheet' && !isRoomy && (
        <MovesDialog cursor={listCursor} game={exported} opening={opening} onClose={close}>
          {report}
        </MovesDialog>
      )}
      {dialog === 'play' && <PlayFromHere fen={fen} onClose={close} />}
    </div>
  );
}

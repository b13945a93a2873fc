import { compact, sum } from 'es-toolkit';
import { ArrowRight, Flag, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { counted, groupDigits } from '../../../../engine/core/text';
import { Button } from '../../../../ui/controls/Button';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { GameFrame } from '../../../../ui/play/frame/GameFrame';
import { PlayersOnly } from '../../../../ui/play/PlayersOnly';
import { usePlay } from '../../../../ui/play/use-play';
import { editionOf } from '../../rules/editions';
import { pliesOf } from '../../rules/puzzle-line';
import { isFinished, placeOf, puzzleOf, worthNow } from '../../rules/short-game';
import type { ShortState } from '../../rules/short-game';
import { currentFen } from '../../rules/state';
import type { BoardMove, Showdown } from '../../rules/types';
import { useDelayed } from '../match/use-delayed';
import css from '../styles/index.module.css';
import { LineBoard } from '../training/LineBoard';
import { Prompt } from '../training/Prompt';
import { TrainingBoard } from '../training/TrainingLayout';
import type { Try } from './refutation';
import { useMiss } from './use-miss';

const RESULT_DELAY_MS = 1800;

function ScoreRow({ view }: { view: ShortState }): ReactElement {
  const { scores } = view.short;
  return (
    <ol
      aria-label="Points for each puzzle"
      className="mx-auto flex max-w-80 gap-1 text-center text-sm font-extrabold tabular-nums"
    >
      {editionOf(view).short.points.map((most, place) => {
        const points = scores[place];
        const earned = points === most ? 'bg-[#9fdc8a] text-[#17300f]' : 'bg-raised';
        return (
          <li
            key={place}
            className={`flex-1 rounded-lg py-1.5 ${points === undefined ? 'bg-black/25 text-muted' : earned} ${place === placeOf(view.short) ? 'ring-2 ring-accent' : ''}`}
          >
            {points ?? '·'}
          </li>
        );
      })}
    </ol>
  );
}

function isSolved(view: ShortState): boolean {
  return view.short.isSettled && view.plies.length % 2 === 0;
}

function Feedback({
  view,
  miss,
  onPlay,
}: {
  view: ShortState;
  miss: Try | null;
  onPlay?: (move: BoardMove) => void;
}): ReactElement {
  const { short } = view;
  if (short.isSettled) {
    const solution = pliesOf(puzzleOf(view))
      .slice(1)
      .map(({ san }) => san)
      .join(' ');
    return (
      <Prompt
        mark={isSolved(view) ? 'right' : 'wrong'}
        headline={isSolved(view) ? 'Solved!' : 'The solution'}
      >
        {!isSolved(view) && <b className="block text-ink">{solution}</b>}
        {counted(itemAt(short.scores, placeOf(short)), 'point')}.
      </Prompt>
    );
  }
  if (miss) {
    return (
      <Prompt mark="wrong" headline={`Not ${miss.ply.san}`}>
        {miss.refutation?.remark ?? 'Let us see why…'}
      </Prompt>
    );
  }
  const tries = editionOf(view).short.tries - short.misses;
  const asking = view.plies.length > 1 ? 'Right. Keep going' : 'White to play and win';
  return (
    <Prompt mark="w" headline={asking} typing={onPlay && { fen: currentFen(view), onPlay }}>
      Worth {worthNow(view)} points. {tries > 1 ? 'A miss halves that.' : 'This is your last try.'}
    </Prompt>
  );
}

/** Five puzzles from the seed. */
export function ShortScreen({ view }: { view: ShortState }): ReactElement {
  const { match, act, isPlaying } = usePlay<Showdown>();
  const [miss, takeBack] = useMiss(match);
  const reply = miss?.refutation?.reply;
  const { short } = view;
  const place = placeOf(short);
  const isOver = isFinished(view);
  const showsResult = useDelayed(isOver, RESULT_DELAY_MS);
  const step = `${place} ${short.isSettled} ${miss !== null}`;
  const play = ({ from, to, promotion }: BoardMove): void =>
    act({ type: 'move', from, to, ...(promotion && { promotion }) });

  const buttons = !isOver && (
    <PlayersOnly>
      {short.isSettled ? (
        <Button look="primary" data-focus-first onClick={() => act({ type: 'next-puzzle' })}>
          Next puzzle <ArrowRight />
        </Button>
      ) : (
        <Button onClick={() => act({ type: 'resign' })}>
          <Flag /> {miss ? 'Give up' : 'Give up this one'}
        </Button>
      )}
      {miss && (
        <Button look="primary" data-focus-first onClick={takeBack}>
          <Undo2 /> Try again
        </Button>
      )}
    </PlayersOnly>
  );
  const { points } = editionOf(view).short;
  const flawless = short.scores.filter((score, index) => score === points[index]).length;
  return (
    <GameFrame className={css.clubRoom} status={<ScoreRow view={view} />}>
      <TrainingBoard
        step={step}
        panel={<Feedback {...{ view, miss }} onPlay={isPlaying ? play : undefined} />}
        buttons={buttons}
      >
        <LineBoard
          key={place}
          start={view.start}
          plies={
            short.isSettled && !isSolved(view)
              ? pliesOf(puzzleOf(view))
              : [...view.plies, ...compact([miss?.ply, reply])]
          }
          played={miss ? view.plies.length + 1 : view.plies.length - (view.plies.length % 2)}
          bottom="w"
          canMove={isPlaying && !short.isSettled && !miss}
          shapes={reply ? [{ from: reply.from, to: reply.to, brush: 'red' }] : []}
          onMove={play}
          onIdlePick={miss?.refutation && takeBack}
        />
      </TrainingBoard>
      {isOver && showsResult && (
        <EndScreen
          match={match}
          title="Five puzzles"
          reason={`You solved ${flawless} of ${points.length} without a miss.`}
        >
          <p className="mb-3 text-center text-5xl font-extrabold text-accent tabular-nums">
            {groupDigits(sum(short.scores))}{' '}
            <span className="text-lg text-muted">of {groupDigits(sum(points))} points</span>
          </p>
          <ScoreRow view={view} />
        </EndScreen>
      )}
    </GameFrame>
  );
}

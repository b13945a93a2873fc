import { compact } from 'es-toolkit';
import { ArrowRight, Eye, Lightbulb, Search, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useActions } from '../../../../engine/input/use-actions';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { turnOf } from '../../rules/board';
import type { PuzzleLine } from '../../rules/puzzle-line';
import type { BoardMove, Colour } from '../../rules/types';
import { opponentOf } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { chessActions } from '../actions';
import type { RemoteAnalyst } from '../analyst';
import { ANALYSIS_EVENT, places } from '../places';
import { hintShapes, LineBoard } from '../training/LineBoard';
import { Prompt } from '../training/Prompt';
import { TrainingBoard } from '../training/TrainingLayout';
import type { Attempt, AttemptRules } from './use-attempt';
import { useAttempt } from './use-attempt';

interface Props extends AttemptRules {
  readonly line: PuzzleLine;
  readonly analyst: RemoteAnalyst;
  /** For a line that opens with the solver's move. */
  readonly lastMove?: BoardMove | null;
  readonly question?: string;
  /** Said once it is over. */
  readonly afterword: ReactNode;
  readonly progress?: ReactNode;
  readonly hasHints?: boolean;
  /** Without them, a miss leads on to the next puzzle. */
  readonly hasRetries?: boolean;
  /** For the button that shows the solution before any miss. */
  readonly revealLabel?: string;
  readonly nextLabel?: string;
  readonly onNext: () => void;
}

function solverOf({ fen, moves }: PuzzleLine): Colour {
  return moves.length % 2 === 1 ? turnOf(fen) : opponentOf(turnOf(fen));
}

function Feedback({
  attempt,
  solver,
  question,
  afterword,
  acceptsEquals,
}: Props & { attempt: Attempt; solver: Colour }): ReactElement {
  const { end, wrong, played, fen, solution, play } = attempt;
  if (end) {
    const moves = solution
      .slice(1 - (solution.length % 2))
      .map(({ san }) => san)
      .join(' ');
    return (
      <Prompt
        mark={end === 'solved' ? 'right' : solver}
        headline={end === 'solved' ? 'Solved!' : 'The solution'}
      >
        {end === 'shown' && <b className="block text-ink">{moves}</b>}
        {afterword}
      </Prompt>
    );
  }
  if (wrong && acceptsEquals && !wrong.refutation)
    return <Prompt mark={solver} headline={`Checking ${wrong.ply.san}…`} />;
  if (wrong) {
    return (
      <Prompt mark="wrong" headline={`Not ${wrong.ply.san}`}>
        {wrong.refutation?.remark ?? 'Let us see why…'}
      </Prompt>
    );
  }
  const typing = { fen, onPlay: play };
  if (attempt.plies.length > 1 && played % 2 === 0)
    return (
      <Prompt mark="right" headline="Right" typing={typing}>
        Keep going.
      </Prompt>
    );
  return (
    <Prompt mark={solver} headline={`${SIDE_NAMES[solver]} to play`} typing={typing}>
      {question ?? 'Find the move that wins.'}
    </Prompt>
  );
}

function Buttons({
  attempt,
  line,
  hasHints = true,
  hasRetries = true,
  revealLabel = 'Solution',
  nextLabel = 'Next',
  onNext,
  acceptsEquals,
}: Props & { attempt: Attempt }): ReactNode {
  const { end, wrong, hints, solution } = attempt;
  const next = (
    <Button look="primary" data-focus-first onClick={onNext}>
      {nextLabel} <ArrowRight />
    </Button>
  );
  if (end) {
    const tags = `[Event "${ANALYSIS_EVENT}"] [FEN "${line.fen}"] [Orientation "${SIDE_NAMES[solverOf(line)]}"]`;
    const pgn = `${tags} ${solution.map(({ san }) => san).join(' ')} *`;
    return (
      <>
        <LinkButton to={places.linked(pgn, location.hash.slice(1))}>
          <Search /> Analyse
        </LinkButton>
        {next}
      </>
    );
  }
  if (wrong && acceptsEquals && !wrong.refutation) return null;
  return (
    <>
      <Button onClick={attempt.reveal}>
        <Eye /> {wrong ? 'Solution' : revealLabel}
      </Button>
      {wrong && !hasRetries && next}
      {wrong && hasRetries && (
        <Button look="primary" onClick={attempt.takeBack}>
          <Undo2 /> Try again
        </Button>
      )}
      {!wrong && hasHints && (
        <Button aria-disabled={hints > 1} onClick={attempt.hint}>
          <Lightbulb /> {hints > 0 ? 'Show me' : 'Hint'}
        </Button>
      )}
    </>
  );
}

/** One puzzle, from its question to its end. Give each a key. */
export function Solver(props: Props): ReactElement {
  const { line, analyst, lastMove, hasHints = true, hasRetries = true } = props;
  const attempt = useAttempt(line, analyst, props);
  const { plies, played, end, wrong, hints, solution } = attempt;
  const solver = solverOf(line);
  const reply = wrong?.refutation?.reply;
  const retry = hasRetries && wrong?.refutation ? attempt.takeBack : undefined;
  useActions(chessActions, {
    ...(hasHints && !end && !wrong && { hint: attempt.hint }),
    ...(retry && { undo: retry }),
  });
  return (
    <TrainingBoard
      step={end ?? (wrong ? 'wrong' : 'solving')}
      panel={<Feedback {...props} {...{ attempt, solver }} />}
      progress={props.progress}
      buttons={<Buttons {...props} attempt={attempt} />}
    >
      <LineBoard
        {...{ played, lastMove }}
        start={line.fen}
        plies={[...plies, ...compact([wrong?.ply, reply])]}
        bottom={solver}
        canMove={!end && !wrong}
        shapes={
          reply
            ? [{ from: reply.from, to: reply.to, brush: 'red' }]
            : hintShapes(wrong ? undefined : solution[plies.length], hints)
        }
        onMove={attempt.play}
        onIdlePick={retry}
      />
    </TrainingBoard>
  );
}

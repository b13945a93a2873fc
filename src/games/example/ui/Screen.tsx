import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import { Button } from '../../../ui/controls/Button';
import { Coach } from '../../../ui/play/Coach';
import { EndScreen } from '../../../ui/play/frame/EndScreen';
import { GameFrame } from '../../../ui/play/frame/GameFrame';
import { PlayersOnly } from '../../../ui/play/PlayersOnly';
import type { Lesson } from '../../../ui/play/tutorial';
import { usePlay } from '../../../ui/play/use-play';
import type { Pig, View } from '../rules/state';

const LESSONS: readonly Lesson<View>[] = [
  { text: 'Roll the die.', target: 'roll', isDone: ({ lastRoll }) => lastRoll !== null },
  { text: 'Bank before you roll a 1.', target: 'bank', isDone: ({ scores }) => scores[0] !== 0 },
  { text: 'That is the whole game. Good luck!' },
];

export function Screen(): ReactElement {
  const { match, shown, act } = usePlay<Pig>();
  const { view, standing } = shown;
  const nameOf = (seat: number): string => itemAt(match.info.players, seat).name;
  const isMyTurn = shown.waitingOn.some((seat) => match.seats.includes(seat));

  return (
    <GameFrame status={view.scores.map((score, seat) => `${nameOf(seat)} ${score}`).join(' · ')}>
      <div className="mx-auto flex h-full max-w-sm flex-col justify-center gap-4 p-4 text-center">
        <Coach lessons={LESSONS} context={view} />
        <p className="font-display text-5xl">{view.lastRoll ?? '?'}</p>
        <h2>
          {nameOf(view.turn)}: {view.atRisk} at risk
        </h2>
        <PlayersOnly>
          <Button look="primary" data-coach="roll" disabled={!isMyTurn} onClick={() => act('roll')}>
            Roll
          </Button>
          <Button data-coach="bank" disabled={!isMyTurn} onClick={() => act('bank')}>
            Bank
          </Button>
        </PlayersOnly>
      </div>
      {standing.result && (
        <EndScreen match={match} title={standing.summary} reason={standing.result.reason} />
      )}
    </GameFrame>
  );
}

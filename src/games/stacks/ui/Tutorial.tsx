import type { ReactElement } from 'react';
import { Coach } from '../../../ui/game/Coach';
import { useGame } from '../../../ui/game/definition';
import { startMatch } from '../../../ui/game/match-actions';
import type { Lesson } from '../../../ui/game/tutorial';
import type { View } from '../rules/state';
import type { Holding } from '../scene/hand';

interface Context {
  readonly view: View;
  readonly holding: Holding | null;
}

const LESSONS: readonly Lesson<Context>[] = [
  {
    text: 'Pick up the ringed stack in the tray. You can also drag it.',
    isDone: ({ holding }) => holding?.type === 'place' && holding.slot === 0,
  },
  {
    text: 'Place it on the ringed cell. Neighbours with the same top colour merge.',
    isDone: ({ view }) => view.moves >= 1,
  },
  {
    text: 'That makes seven. Ten of a colour burst for points, so add the next stack.',
    isDone: ({ view }) => view.moves >= 2,
  },
  {
    text: 'A merge uncovers the colour beneath, which can merge too. Start a chain!',
    isDone: ({ view }) => view.moves >= 3,
  },
  { text: 'A combo! Score enough to clear each level, and never let the board fill up.' },
];

export function Tutorial(context: Context): ReactElement {
  const game = useGame();
  return (
    <Coach
      lessons={LESSONS}
      context={context}
      finishLabel="Play"
      onEnd={() => startMatch(game, { setup: {} }, { replace: true })}
      className="m-2 min-h-21 w-[min(34rem,100%-1rem)] shrink-0 self-center landscape:w-56 landscape:lg:w-72 lg:text-lg"
    />
  );
}

import { botSeed, chooseMove } from '../../src/engine/core/bot';
import type { Game } from '../../src/engine/core/contract';
import { recordOf, resume } from '../../src/engine/core/record';
import type { GameRecord } from '../../src/engine/core/record';
import type { HeadlessGame } from '../../src/engine/core/simulation';
import { newRecord } from '../../src/engine/match/new-record';
import { harvestHallow } from '../../src/games/harvest-hallow/headless';
import { pourDecisions } from '../../src/games/pour-decisions/headless';
import { royalShowdown } from '../../src/games/royal-showdown/headless';
import { stacks } from '../../src/games/stacks/headless';
import { stacksmith } from '../../src/games/stacksmith/headless';

/** A live match at its busiest. People play by keys alone, so that the benchmark runs no script in the page. */
export interface Scene {
  readonly record: GameRecord;
  /** Pressed once, to begin. */
  readonly opening?: string;
  /** Pressed in turn, over and over. */
  readonly keys: readonly string[];
}

const PERSON = undefined;

/** A match that `greedy` has played until `isThere`, and that these bots or people then take over. */
function matchAt<G extends Game>(
  { rules, bots }: HeadlessGame<G>,
  setup: object,
  seats: readonly (string | typeof PERSON)[],
  isThere: (state: G['state'], moves: number) => boolean,
): GameRecord {
  const players = seats.map((bot) => ({ name: '', ...(bot && { bot }) }));
  const start = newRecord(rules, { setup, seed: 'bench', players }, () => 'Benchmark');
  const timeline = resume(rules, start);
  while (!isThere(timeline.state, timeline.log.length)) {
    const [seat] = rules.waitingOn(timeline.state);
    if (seat === undefined) throw new Error(`The match of ${rules.id} ended before its scene`);
    const seed = botSeed(start.seed, timeline.log.length);
    timeline.play(
      seat,
      chooseMove(bots, { bot: 'greedy', view: rules.view(timeline.state, seat), seat, seed }),
    );
  }
  return recordOf(timeline, start);
}

function dropAt(columns: number): string[] {
  return [
    ...Array<string>(Math.abs(columns)).fill(columns < 0 ? 'ArrowLeft' : 'ArrowRight'),
    'ArrowDown',
    'ArrowDown',
    'Space',
  ];
}

export function busiestScenes(): Scene[] {
  const aim = Array<string>(8).fill('ArrowRight');
  return [
    { record: matchAt(stacks, { mode: 'hotseat' }, ['wary', 'wary'], (_, moves) => moves >= 14), keys: [] },
    {
      record: matchAt(
        stacksmith,
        { players: 2, versus: true, pace: 2 },
        [PERSON, 'greedy'],
        (_, moves) => moves >= 20,
      ),
      opening: 'Enter',
      keys: [-5, 4, -2, 1].flatMap(dropAt),
    },
    { record: matchAt(royalShowdown, {}, ['level-7', 'level-7'], (_, moves) => moves >= 20), keys: [] },
    {
      record: matchAt(
        harvestHallow,
        { players: 4 },
        Array<string>(4).fill('strong'),
        ({ round }) => round === 5,
      ),
      keys: ['KeyQ'],
    },
    {
      record: matchAt(
        pourDecisions,
        { rehearsal: true },
        [PERSON],
        ({ table }) => table.run.round >= 22 && table.phase.kind === 'round',
      ),
      keys: ['ArrowDown', ...aim, 'KeyE', 'Space', ...Array<string>(24).fill('Shift')],
    },
  ];
}

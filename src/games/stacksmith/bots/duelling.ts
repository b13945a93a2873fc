import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { Rng } from '../../../engine/core/rng';
import { cardOf, WHOLE } from '../rules/bag';
import type { Draft, DraftCard, Duel, Round, Side } from '../rules/duel/state';
import { duelGravityOf } from '../rules/duel/tuning';
import { buildOf } from '../rules/identity';
import type { Keys } from '../rules/keys';
import type { Option } from './drafting';
import { keysForChoice } from './playing';
import type { Placer } from './playing';
import { relicWorth, shapeWorth, SIGIL_WORTH } from './tastes';

function cardWorth({ loadout }: Side, card: DraftCard): number {
  const build = buildOf(loadout);
  if (card.type === 'sigil') return SIGIL_WORTH[card.sigil];
  if (card.type === 'relic') return relicWorth(card.relic, build);
  return shapeWorth(card.shape, (cardOf(loadout.cards, card.shape)?.halves ?? 0) / WHOLE + 1, build);
}

export function draftOptions({ sides }: Duel, { offers }: Draft, seat: Seat): Option[] {
  const picks = offers.flatMap(({ card, takenBy }, offer): Option[] =>
    takenBy === null
      ? [{ decision: { type: 'take', offer }, worth: cardWorth(itemAt(sides, seat), card) }]
      : [],
  );
  return [{ decision: { type: 'skip' }, worth: 0 }, ...picks];
}

/**
 * A board that gets too far ahead is stopped in the middle of a piece, and its bot is asked again later.
 * So the bot's chance comes from the piece itself, and it takes up the same plan where it left off.
 */
export function keysOnBoard({ sides, setup }: Duel, { boards }: Round, seat: Seat, place: Placer): Keys {
  const { loadout, stats } = itemAt(sides, seat);
  const board = itemAt(boards, seat);
  const rng = Rng.from(`${seat} ${stats.pieces} ${board.lots?.curses[0]}`, 'fingers');
  const choice = place(loadout, board, buildOf(loadout), rng);
  const tempo = { pace: setup.pace, gravity: duelGravityOf(board), age: board.tick - board.spawnedAt };
  return keysForChoice(board, choice, tempo, rng);
}

import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { Rng } from '../../../engine/core/rng';
import type { Draft, DraftCard, Duel, Round, Side } from '../rules/duel/state';
import { duelGravityOf } from '../rules/duel/tuning';
import { editionOf } from '../rules/editions';
import type { Edition } from '../rules/editions/edition';
import { buildOf } from '../rules/run/identity';
import { cardOf, WHOLE } from '../rules/well/bag';
import type { Keys } from '../rules/well/keys';
import type { Option } from './drafting';
import { keysForChoice } from './playing';
import type { Placer } from './playing';
import { relicWorth, shapeWorth, SIGIL_WORTH } from './valuations';

function cardWorth(edition: Edition, { loadout }: Side, card: DraftCard): number {
  const build = buildOf(edition, loadout);
  if (card.type === 'sigil') return SIGIL_WORTH[card.sigil];
  if (card.type === 'relic') return relicWorth(edition, card.relic, build);
  return shapeWorth(edition, card.shape, (cardOf(loadout.cards, card.shape)?.halves ?? 0) / WHOLE + 1, build);
}

export function draftOptions(duel: Duel, { offers }: Draft, seat: Seat): Option[] {
  const { sides } = duel;
  const picks = offers.flatMap(({ card, takenBy }, offer): Option[] =>
    takenBy === null
      ? [{ decision: { type: 'take', offer }, worth: cardWorth(editionOf(duel), itemAt(sides, seat), card) }]
      : [],
  );
  return [{ decision: { type: 'skip' }, worth: 0 }, ...picks];
}

/**
 * A board that gets too far ahead is stopped in the middle of a piece, and its bot is asked again later.
 * So the bot's chance comes from the piece itself, and it takes up the same plan where it left off.
 */
export function keysOnBoard(duel: Duel, { boards }: Round, seat: Seat, place: Placer): Keys {
  const { sides, setup } = duel;
  const edition = editionOf(duel);
  const { loadout, stats } = itemAt(sides, seat);
  const board = itemAt(boards, seat);
  const rng = Rng.from(`${seat} ${stats.pieces} ${board.lots?.curses[0]}`, 'fingers');
  const choice = place({ edition, loadout, well: board, build: buildOf(edition, loadout) }, rng);
  const tempo = {
    pace: setup.pace,
    gravity: duelGravityOf(edition, board),
    age: board.tick - board.spawnedAt,
  };
  return keysForChoice(board, choice, tempo, rng);
}

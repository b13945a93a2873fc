import { itemAt } from '../../../engine/core/arrays';
import type { Player } from '../../../engine/core/record';
import { counted } from '../../../engine/core/text';
import { STANDARD_PALETTE } from '../art/palette';
import { SYMBOLS } from '../art/symbols';
import type { Edition } from '../rules/editions/edition';
import { gridOf } from '../rules/grid';
import { levelOf } from '../rules/editions/queries';
import type { Setup } from '../rules/setup';
import { OBSTACLES } from '../rules/obstacles';
import { BOMB, HIDDEN, isFrozen, lockOf, runsOf, STONE } from '../rules/stack';
import type { Stack } from '../rules/stack';
import type { Event, Move, PowerUp, View } from '../rules/state';
import { preferences } from './preferences';

export const POWER_UP_TEXT: Readonly<Record<PowerUp, { name: string; effect: string }>> = {
  hammer: { name: 'Hammer', effect: 'Smashes any stack, frozen stack or stone. It scores nothing.' },
  swap: { name: 'Swap', effect: 'Swaps two stacks, or moves one to an empty cell. Merges follow.' },
  redeal: { name: 'New tray', effect: 'Throws out the tray and deals three new stacks.' },
};

/** The name of a person who plays the computer and gives none. It takes the second person's grammar. */
export const YOU = 'You';

const OTHER_TILE_NAMES: Readonly<Record<string, string>> = { [HIDDEN]: 'hidden', [BOMB]: 'bomb' };

export const SPECIAL_TEXT = {
  wild: 'A wild tile takes the colour it has most of beside it.',
  ice: 'A frozen stack cannot merge until a burst next to it thaws it.',
  stone: 'A stone blocks its cell, and no burst breaks it. Play around it.',
  crate: 'A crate blocks its cell. Each burst beside it breaks one box.',
  gate: 'A gate opens its cell after as many bursts as it shows, anywhere on the board.',
  lock: 'A lock opens when its colour bursts, anywhere on the board.',
  hidden: 'Grey tiles hide their colour. Merge away the tiles above them to see it.',
  bomb: 'A stack with this badge has a bomb under it. Uncover it to clear the stacks, crates and stones beside it.',
} as const;

/** A recoloured tile goes by its symbol, as its colour's name may no longer be true. */
export function tileName(tile: string): string {
  const symbol = SYMBOLS[Number(tile)];
  if (!symbol) return OTHER_TILE_NAMES[tile] ?? 'wild';
  const isStandard = preferences.getState().palette[Number(tile)] === STANDARD_PALETTE[Number(tile)];
  return isStandard ? symbol.colour : symbol.name;
}

export function describeStack(stack: Stack): string {
  if (stack === '') return 'empty';
  if (stack === STONE) return 'stone';
  if (OBSTACLES.crate(stack)) return counted(stack.length, 'crate');
  if (OBSTACLES.gate(stack)) return `gate, ${counted(stack.length, 'burst')} from opening`;
  const runs = runsOf(stack).map(({ tile, count }) => `${count} ${tileName(tile)}`);
  const lock = lockOf(stack);
  if (lock) return `locked until ${tileName(lock)} bursts, ${runs.join(' on ')}`;
  return `${isFrozen(stack) ? 'frozen, ' : ''}${runs.join(' on ')}`;
}

/** What a level brings that the one before did not. */
export function newsOfLevel(edition: Edition, setup: Setup, level: number): string {
  const [before, now] = [levelOf(edition, setup, level - 1), levelOf(edition, setup, level)];
  const arrivals = [
    now.colours > before.colours && `${tileName(String(now.colours - 1))} tiles`,
    now.wilds > before.wilds && 'wild tiles',
    now.frozen > before.frozen && 'a frozen stack',
    now.stones > before.stones && 'a stone',
  ].filter(Boolean);
  return arrivals.length > 0 ? `New: ${arrivals.join(', ')}` : `${now.target} more points to clear it`;
}

export function cellName({ stacks }: Pick<View, 'stacks'>, cell: number): string {
  return itemAt(gridOf(stacks.length).names, cell);
}

function describeMove(view: View, move: Move): string {
  if (move.type === 'redeal') return 'took a new tray';
  const cell = cellName(view, move.cell);
  if (move.type === 'swap') return `swapped ${cellName(view, move.from)} and ${cell}`;
  return move.type === 'place' ? `placed on ${cell}` : `smashed ${cell}`;
}

function describeEvent(event: Event, view: View, players: readonly Player[]): string {
  switch (event.type) {
    case 'move':
      return `${players.length > 1 ? itemAt(players, event.seat).name : 'You'} ${describeMove(view, event.move)}.`;
    case 'paint':
      return `The wild on ${cellName(view, event.cell)} turned ${tileName(event.colour)}.`;
    case 'gather':
      return `Merged ${tileName(event.colour)} on ${cellName(view, event.cell)}.`;
    case 'burst':
      return `${event.count} ${tileName(event.colour)} burst.`;
    case 'thaw':
      return `${cellName(view, event.cell)} thawed.`;
    case 'wear':
    case 'reveal':
      return `${cellName(view, event.cell)} is now ${describeStack(event.stack)}.`;
    case 'blast':
      return `The bomb on ${cellName(view, event.cell)} cleared ${counted(event.count, 'tile')}.`;
    case 'turn':
      return 'The ring turned.';
    case 'earn':
      return `Earned: ${POWER_UP_TEXT[event.powerUp].name}.`;
    case 'level':
      return `Level ${event.level}, on a fresh board.`;
    case 'deal':
      return 'New stacks dealt.';
  }
}

/** A whole move, for a screen reader. */
export function narrate(events: readonly Event[], view: View, players: readonly Player[]): string {
  const sentences = events.map((event) => describeEvent(event, view, players));
  if (events.some(({ type }) => type === 'burst')) sentences.push(`Score ${view.scores.join(' to ')}.`);
  return sentences.join(' ');
}

import { range } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';
import type { Rng } from '../../../../engine/core/rng';
import { TRAY_SIZE } from '../deal';
import { gridOf } from '../grid';
import {
  BOMB,
  CRATE,
  GAP,
  GATE,
  HIDDEN,
  ICE,
  LOCKS,
  STONE,
  tilesOf,
  topOf,
  topRunLength,
  WILD,
  withoutTop,
} from '../stack';
import type { Stack } from '../stack';
import type { Deal, ShortGame } from './level';

const HEIGHT = { least: 3, most: 6 };
const TALL_RUN = { least: 6, most: 8 };
/** The letters of a board's locks, in the order of the colours. */
const LOCK_LETTERS = 'RBYGPO';

function coloursBut(colours: number, taken: readonly string[]): string[] {
  return range(colours)
    .map(String)
    .filter((colour) => !taken.includes(colour));
}

/** A few runs of unlike colours, under a run of `top`. */
function layered({ colours, layers }: Deal, top: string, rng: Rng): Stack {
  const runs = rng.between(...layers);
  const height = rng.between(Math.max(runs, HEIGHT.least), HEIGHT.most);
  const cuts = rng.shuffled(range(1, height)).slice(0, runs - 1);
  let stack = '';
  let colour = top;
  for (let depth = 0; depth < height; depth++) {
    if (cuts.includes(depth)) colour = rng.pick(coloursBut(colours, [colour]));
    stack = colour + stack;
  }
  return stack;
}

function overHidden(top: string, rng: Rng): Stack {
  return HIDDEN.repeat(rng.between(2, 4)) + top.repeat(rng.between(2, 3));
}

export function dealLayeredTray(deal: Deal, rng: Rng): Stack[] {
  const { colours, wilds = 0, hidden = 0, bombs = 0 } = deal;
  return range(TRAY_SIZE).map(() => {
    const top = String(rng.between(0, colours - 1));
    if (rng.chance(hidden)) return overHidden(top, rng);
    const stack = layered(deal, top, rng);
    if (rng.chance(bombs)) return BOMB + stack;
    return rng.chance(wilds) ? stack + WILD : stack;
  });
}

function stackFor(letter: string, deal: Deal, top: string, rng: Rng): Stack {
  if (LOCK_LETTERS.includes(letter))
    return layered(deal, top, rng) + LOCKS.charAt(LOCK_LETTERS.indexOf(letter));
  if (/\d/.test(letter)) return GATE.repeat(Number(letter));
  switch (letter) {
    case 's':
      return layered(deal, top, rng);
    case 't':
      return top.repeat(rng.between(TALL_RUN.least, TALL_RUN.most));
    case 'i':
      return layered(deal, top, rng) + ICE;
    case '?':
      return overHidden(top, rng);
    case 'x':
      return BOMB + layered(deal, top, rng);
    case 'c':
      return CRATE;
    case 'C':
      return CRATE + CRATE;
    default:
      return letter === GAP || letter === STONE ? letter : '';
  }
}

/**
 * The opening board of a picture. The seed chooses its tiles, so that no neighbours match.
 *
 *   .  empty       s  a stack         c  a crate         1 to 9       a gate that opens after so many bursts
 *   -  no cell     t  a tall stack    C  a stout crate   R B Y G P O  a stack under that colour's lock
 *   #  a stone     i  a frozen stack  ?  hidden tiles    x            a stack on a bomb
 */
export function layOut(board: string, deal: Deal, rng: Rng): Stack[] {
  const letters = Array.from(board.replaceAll(' ', ''));
  const { neighbours } = gridOf(letters.length);
  const stacks: Stack[] = [];
  for (const [cell, letter] of letters.entries()) {
    const taken = itemAt(neighbours, cell).map((other) => topOf(tilesOf(stacks[other] ?? '')));
    // At most three neighbours come before a cell, and a level of only three colours is not that crowded.
    stacks.push(stackFor(letter, deal, rng.pick(coloursBut(deal.colours, taken)), rng));
  }
  return stacks;
}

export function layOutShortGame(game: ShortGame, rng: Rng): Stack[] {
  const letters = Array.from(rng.pick(game.boards));
  const added = rng.pick(game.obstacles) + game.prefilled;
  const empty = rng.shuffled(range(letters.length).filter((place) => letters[place] === '.'));
  for (const [index, letter] of Array.from(added).entries()) letters[itemAt(empty, index)] = letter;
  return layOut(letters.join(''), game, rng);
}

/**
 * Turns over the hidden tiles that are on top, each to a colour that no neighbour shows. So nothing merges, and a
 * move's preview is all that the move does. Where every colour is shown, they wait.
 */
export function revealHidden(before: readonly Stack[], colours: number, rng: Rng): Stack[] {
  const stacks = [...before];
  const { neighbours } = gridOf(stacks.length);
  for (const [cell, stack] of before.entries()) {
    if (topOf(stack) !== HIDDEN) continue;
    const free = coloursBut(
      colours,
      itemAt(neighbours, cell).map((other) => topOf(itemAt(stacks, other))),
    );
    const count = topRunLength(stack);
    if (free.length > 0) stacks[cell] = withoutTop(stack, count) + rng.pick(free).repeat(count);
  }
  return stacks;
}

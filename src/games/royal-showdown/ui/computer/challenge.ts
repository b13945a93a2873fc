import * as z from 'zod';
import { itemAt } from '../../../../engine/core/arrays';
import type { NewMatch } from '../../../../engine/host/new-record';
import { storedValue } from '../../../../engine/storage/stored-value';
import { START, turnOf } from '../../rules/board';
import type { Colour, Setup } from '../../rules/types';
import { matchOf } from '../new-game';
import { opponentNamed, OPPONENTS } from './opponents';
import type { Opponent } from './opponents';

export const SIDE_CHOICES = ['w', 'random', 'b'] as const;
export type SideChoice = (typeof SIDE_CHOICES)[number];

const schema = z.object({
  opponent: z.string().default(''),
  side: z.enum(SIDE_CHOICES).default('w'),
  /** The opponents who have lost a game from the usual start. */
  beaten: z.array(z.string()).default([]),
});

/** What was chosen for the last game against the computer, and how far up the club the player has come. */
export const challenge = storedValue('royal-showdown:computer', schema);

export function chosenOpponent(id: string): Opponent {
  return opponentNamed(id) ?? itemAt(OPPONENTS, 0);
}

export function markBeaten(id: string): void {
  challenge.update(({ beaten }) => ({ beaten: [...new Set([...beaten, id])] }));
}

/** From a position, the player takes the side to move unless they say otherwise. */
export function usualSide(fen: string): SideChoice {
  return fen === START ? challenge.getState().side : turnOf(fen);
}

function colourFor(side: SideChoice): Colour {
  if (side !== 'random') return side;
  return Math.random() < 0.5 ? 'w' : 'b';
}

export function matchAgainst({ id, name }: Opponent, side: SideChoice, setup: Setup): NewMatch {
  const players = [{ name: 'You' }, { name, bot: id }];
  return matchOf(setup, colourFor(side) === 'w' ? players : players.toReversed());
}

import * as z from 'zod';
import { itemAt } from '../../../../engine/core/arrays';
import type { NewMatch } from '../../../../engine/match/new-record';
import { storedValue } from '../../../../engine/storage/stored-value';
import { START, turnOf } from '../../rules/board';
import type { Colour, Setup } from '../../rules/types';
import { chosenSetup, matchOf } from '../new-game';
import { opponentNamed, OPPONENTS } from './opponents';
import type { Opponent } from './opponents';

export const SIDE_CHOICES = ['w', 'random', 'b'] as const;
export type SideChoice = (typeof SIDE_CHOICES)[number];

const schema = z.object({
  opponent: z.string().default(''),
  side: z.enum(SIDE_CHOICES).default('w'),
  /** Read once by `progress.ts`, which now keeps this list. */
  beaten: z.array(z.string()).default([]),
});

/** What was chosen for the last game against the computer. */
export const challenge = storedValue('royal-showdown:computer', schema);

export function chosenOpponent(id: string): Opponent {
  return opponentNamed(id) ?? itemAt(OPPONENTS, 0);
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

/** A game against the opponent who was last chosen. */
export function matchAgainstChosen(fen = START): NewMatch {
  return matchAgainst(chosenOpponent(challenge.getState().opponent), usualSide(fen), chosenSetup(fen));
}

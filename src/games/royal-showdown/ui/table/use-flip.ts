import { xor } from 'es-toolkit';
import * as z from 'zod';
import { useStore } from 'zustand';
import { storedValue } from '../../../../engine/storage/stored-value';
import { opponentOf } from '../../rules/types';
import type { Colour } from '../../rules/types';

const GAMES_REMEMBERED = 100;

const flipped = storedValue('royal-showdown:flipped', z.object({ games: z.array(z.string()).default([]) }));

/** The side at the bottom of a game's board, and the function that flips it. A flip outlasts a reload. */
export function useFlip(game: string, facing: Colour): [Colour, () => void] {
  const isFlipped = useStore(flipped, ({ games }) => games.includes(game));
  const flip = (): void =>
    flipped.update(({ games }) => ({ games: xor(games, [game]).slice(-GAMES_REMEMBERED) }));
  return [isFlipped ? opponentOf(facing) : facing, flip];
}

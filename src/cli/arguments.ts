import { InvalidArgumentError } from 'commander';
import { InputError } from '../engine/core/errors';
import { rulebook } from '../games/rulebook';
import type { RulebookEntry } from '../games/rulebook';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const GAME_IDS = rulebook.map(({ rules }) => rules.id).join(', ');

export function gameNamed(id: string): RulebookEntry {
  const game = rulebook.find(({ rules }) => rules.id === id);
  if (!game) throw new InputError(`There is no game called ${JSON.stringify(id)}. There are: ${GAME_IDS}.`);
  return game;
}

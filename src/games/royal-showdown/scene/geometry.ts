import type { CSSProperties } from 'react';
import { fileOf, rankOf, squareAt } from '../rules/board';
import type { Colour, Square } from '../rules/types';

/** In squares from the top left corner of the board as it is seen. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export function cellOf(square: Square, bottom: Colour): Cell {
  const [file, rank] = [fileOf(square), rankOf(square)];
  return bottom === 'w' ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

export function squareUnder({ x, y }: Cell, bottom: Colour): Square | undefined {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return bottom === 'w' ? squareAt(column, 7 - row) : squareAt(7 - column, row);
}

/** Places an element that has the class `board-cell`. */
export function cellStyle({ x, y }: Cell): CSSProperties {
  return { '--x': x, '--y': y };
}

import type { Piece } from '../../rules/types';
import { classic } from './classic';
import { modern } from './modern';
import { ornate } from './ornate';
import { paint } from './paint';

export const PIECE_SETS = { classic, modern, ornate };
export const PIECE_SET_IDS = ['classic', 'modern', 'ornate'] as const;
export type PieceSetId = (typeof PIECE_SET_IDS)[number];

const pictures = new Map<string, string>();

/** The address of a piece's picture. */
export function pictureOf(set: PieceSetId, { colour, role }: Piece): string {
  const key = `${set} ${colour}${role}`;
  const { drawings, finishes } = PIECE_SETS[set];
  const picture = pictures.get(key) ?? paint(drawings[role], finishes[colour]);
  pictures.set(key, picture);
  return picture;
}

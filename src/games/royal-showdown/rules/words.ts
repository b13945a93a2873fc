import type { Colour, Piece, Ply, Role } from './types';

export const SIDE_NAMES: Readonly<Record<Colour, string>> = { w: 'White', b: 'Black' };

export const ROLE_NAMES: Readonly<Record<Role, string>> = {
  k: 'king',
  q: 'queen',
  r: 'rook',
  b: 'bishop',
  n: 'knight',
  p: 'pawn',
};

export function pieceName({ colour, role }: Piece): string {
  return `${SIDE_NAMES[colour].toLowerCase()} ${ROLE_NAMES[role]}`;
}

/** A move in words, such as "knight takes pawn on e5, check". */
export function spokenPly({ san, to, captured, promotion }: Ply): string {
  const initial = san.charAt(0);
  const mover = Object.entries(ROLE_NAMES).find(([role]) => role.toUpperCase() === initial)?.[1] ?? 'pawn';
  const step = captured ? `${mover} takes ${ROLE_NAMES[captured]} on ${to}` : `${mover} to ${to}`;
  const castling = san.startsWith('O-O-O') ? 'castles queenside' : 'castles kingside';
  const parts = [initial === 'O' ? castling : step];
  if (promotion) parts.push(`promotes to ${ROLE_NAMES[promotion]}`);
  if (san.endsWith('+')) parts.push('check');
  if (san.endsWith('#')) parts.push('checkmate');
  return parts.join(', ');
}

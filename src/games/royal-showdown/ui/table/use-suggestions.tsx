import { useState } from 'react';
import type { ReactElement } from 'react';
import type { Shape } from '../../formats/comments';
import type { Ply } from '../../rules/types';
import { usePreferences } from '../preferences';
import { BookMoves } from './BookMoves';

/** The book's moves as buttons, and an arrow for the one that is pointed at. */
export function useSuggestions(
  fen: string,
  onPlay: (ply: Ply) => void,
): { buttons: ReactElement | null; arrows: Shape[] } {
  const { bookMoves } = usePreferences();
  const [pointed, setPointed] = useState<{ fen: string; ply: Ply | null } | null>(null);
  const ply = pointed?.fen === fen ? pointed.ply : null;

  function play(chosen: Ply): void {
    setPointed(null);
    onPlay(chosen);
  }
  return {
    buttons: bookMoves ? (
      <BookMoves fen={fen} onPlay={play} onPoint={(next) => setPointed({ fen, ply: next })} />
    ) : null,
    arrows: ply ? [{ from: ply.from, to: ply.to, brush: 'blue' }] : [],
  };
}

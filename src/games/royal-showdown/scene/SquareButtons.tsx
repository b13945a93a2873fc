import { useState } from 'react';
import type { ReactElement } from 'react';
import { placementOf, SQUARES, turnOf } from '../rules/board';
import type { Colour, Square } from '../rules/types';
import { pieceName } from '../rules/words';
import css from '../ui/styles/index.module.css';
import { cellOf, cellStyle } from './geometry';
import type { Target } from './picks';

interface Props {
  readonly fen: string;
  readonly bottom: Colour;
  /** The side whose pieces can be picked up, if any can. */
  readonly mover: Colour | undefined;
  readonly selected: Square | null;
  readonly hints: readonly Target[];
  readonly onChoose: (square: Square) => void;
}

/** The squares as named controls, for keyboards, gamepads and screen readers. They also set the cursor. */
export function SquareButtons({ fen, bottom, mover, selected, hints, onChoose }: Props): ReactElement {
  const placement = placementOf(fen);
  const [cursor, setCursor] = useState<Square>((mover ?? turnOf(fen)) === 'w' ? 'e2' : 'e7');

  function offerOf(square: Square): 'target' | 'own' | 'barred' | undefined {
    const piece = placement.get(square);
    if (!mover) return undefined;
    if (hints.some(({ to }) => to === square)) return 'target';
    if (piece?.colour === mover) return 'own';
    return selected || piece ? 'barred' : undefined;
  }

  return (
    <>
      {SQUARES.map((square) => {
        const piece = placement.get(square);
        const offer = offerOf(square);
        const label = [square, piece && pieceName(piece), offer === 'target' && 'legal move'];
        return (
          <button
            key={square}
            type="button"
            aria-label={label.filter(Boolean).join(', ')}
            aria-pressed={offer === 'own' ? square === selected : undefined}
            tabIndex={square === cursor ? 0 : -1}
            data-focus-first={square === cursor || undefined}
            data-square={square}
            data-offer={offer}
            className={`${css.boardCell} ${css.boardSquare}`}
            style={cellStyle(cellOf(square, bottom))}
            onFocus={() => setCursor(square)}
            // A pointer's press was already handled on its way down; a click with no count came from a key.
            onClick={({ detail }) => detail === 0 && onChoose(square)}
          />
        );
      })}
    </>
  );
}

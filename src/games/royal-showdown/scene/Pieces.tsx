import { memo, useState } from 'react';
import type { ReactElement } from 'react';
import { placementOf } from '../rules/board';
import type { Colour, Piece, Square } from '../rules/types';
import css from '../ui/styles/index.module.css';
import { cellOf, cellStyle } from './geometry';
import { motionBetween, STILL } from './motion';
import { pictureOf } from './pieces/sets';
import type { PieceSetId } from './pieces/sets';

interface Props {
  readonly fen: string;
  readonly set: PieceSetId;
  readonly bottom: Colour;
  /** The far side's pieces stand the right way up for the player who sits there. */
  readonly isFaceToFace: boolean;
  /** The piece in the player's hand, of which only a trace stays on its square. */
  readonly lifted: Square | null;
  /** A piece put down here by hand has no way left to slide. */
  readonly dropped: Square | null;
  /** The king that has lost. */
  readonly fallen: Colour | null;
}

/** Draws any position, and slides to it from the one that it drew before. */
export const Pieces = memo(function Pieces({
  fen,
  set,
  bottom,
  isFaceToFace,
  lifted,
  dropped,
  fallen,
}: Props): ReactElement {
  const placement = placementOf(fen);
  const [shown, setShown] = useState({ fen, motion: STILL, dropped });
  if (shown.fen !== fen) setShown({ fen, motion: motionBetween(placementOf(shown.fen), placement), dropped });

  function draw(square: Square, piece: Piece, isGone: boolean): ReactElement {
    const cell = cellOf(square, bottom);
    const from = isGone || square === shown.dropped ? undefined : shown.motion.slides.get(square);
    const origin = from && cellOf(from, bottom);
    const name = piece.colour + piece.role;
    return (
      <div
        key={`${square} ${name} ${isGone}`}
        data-piece={isGone ? undefined : `${name} ${square}`}
        className={`${css.boardCell} ${origin ? css.boardSlide : ''} ${isGone ? css.boardGone : ''}`}
        style={{
          ...cellStyle(cell),
          ...(origin && { '--dx': origin.x - cell.x, '--dy': origin.y - cell.y }),
        }}
      >
        <img
          alt=""
          src={pictureOf(set, piece)}
          className={css.boardPiece}
          data-inverted={(isFaceToFace && piece.colour !== bottom) || undefined}
          data-lifted={square === lifted || undefined}
          data-fallen={(piece.role === 'k' && piece.colour === fallen) || undefined}
        />
      </div>
    );
  }

  return (
    <div aria-hidden className={css.boardLayer}>
      {Array.from(shown.motion.gone, ([square, piece]) => draw(square, piece, true))}
      {Array.from(placement, ([square, piece]) => draw(square, piece, false))}
    </div>
  );
});

import { chunk, isEqual } from 'es-toolkit';
import { Eraser, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../../engine/core/errors';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Toggle } from '../../../../ui/controls/Toggle';
import { sayRefused } from '../../../../ui/feedback/notify';
import { goTo, useHashQuery } from '../../../../ui/routes';
import type { Placement } from '../../rules/board';
import { placementOf, SQUARES, START, turnOf } from '../../rules/board';
import { fenSchema } from '../../rules/schemas';
import type { Colour, Piece, Square } from '../../rules/types';
import { COLOURS, ROLES } from '../../rules/types';
import { checkedFen } from '../../rules/validate-fen';
import { pieceName, SIDE_NAMES } from '../../rules/words';
import { Diagram } from '../../scene/Diagram';
import { cellOf, cellStyle } from '../../scene/geometry';
import { pictureOf } from '../../scene/pieces/sets';
import { analysisPgn, places } from '../places';
import { usePreferences } from '../preferences';
import css from '../styles/index.module.css';
import { BoardPage, TrainingBoard } from '../training/TrainingLayout';

const SIDES = COLOURS.map((value) => ({ value, label: `${SIDE_NAMES[value]} to move` }));

function fenOf(placement: Placement, turn: Colour, castling: string): string {
  const letters = SQUARES.map((square) => {
    const piece = placement.get(square);
    return piece?.colour === 'w' ? piece.role.toUpperCase() : (piece?.role ?? '1');
  });
  const layout = chunk(letters, 8)
    .map((rank) => rank.join(''))
    .join('/');
  return `${layout.replace(/1+/g, (gap) => String(gap.length))} ${turn} ${castling} - 0 1`;
}

/** A position as the editor writes it, which need not be possible yet. */
function isDraft(fen: string): boolean {
  const castling = /^[1-8pnbrqkPNBRQK/]+ [wb] (KQkq|-) - 0 1$/.exec(fen)?.[1];
  return castling !== undefined && fenOf(placementOf(fen), turnOf(fen), castling) === fen;
}

function startingFen(query: string): string {
  const fen = new URLSearchParams(query).get('fen') ?? '';
  try {
    return isDraft(fen) ? fen : checkedFen(fenSchema.parse(fen));
  } catch {
    // The link only suggests where to begin.
    return START;
  }
}

/** Placing a piece on its like takes it off, and a side's king moves rather than doubles. */
function withPiece(placement: Placement, square: Square, piece: Piece): Placement {
  const isMovedKing = (other: Piece): boolean => piece.role === 'k' && isEqual(other, piece);
  const next = new Map([...placement].filter(([at, other]) => at !== square && !isMovedKing(other)));
  return isEqual(placement.get(square), piece) ? next : next.set(square, piece);
}

function withMoved(placement: Placement, from: Square, to: Square): Placement {
  const piece = placement.get(from);
  return piece ? new Map([...placement].filter(([at]) => at !== from)).set(to, piece) : placement;
}

/** Pressing the held piece again puts it down. */
function Palette({
  held,
  onHold,
}: {
  held: Piece | null;
  onHold: (piece: Piece | null) => void;
}): ReactElement {
  const { pieces } = usePreferences();
  return (
    <div role="group" aria-label="Pieces" className="grid grid-cols-6 rounded-xl bg-[#c2b194]">
      {COLOURS.flatMap((colour) => ROLES.map((role) => ({ colour, role }))).map((piece) => (
        <button
          key={pieceName(piece)}
          type="button"
          aria-pressed={isEqual(piece, held)}
          className="grid h-11 place-items-center rounded-xl aria-pressed:bg-[#fff3c4] aria-pressed:ring-2 aria-pressed:ring-page aria-pressed:ring-inset lg:h-16"
          onClick={() => onHold(isEqual(piece, held) ? null : piece)}
        >
          <img alt={pieceName(piece)} src={pictureOf(pieces, piece)} className="size-10 lg:size-14" />
        </button>
      ))}
    </div>
  );
}

export function EditorPage(): ReactElement {
  const look = { ...usePreferences(), checkHighlight: false };
  const start = startingFen(useHashQuery());
  const [placement, setPlacement] = useState(() => placementOf(start));
  const [turn, setTurn] = useState(turnOf(start));
  const [castles, setCastles] = useState(start.split(' ')[2] !== '-');
  const [held, setHeld] = useState<Piece | null>(null);
  const [picked, setPicked] = useState<Square | null>(null);
  const pressed = useRef<Square | null>(null);
  const fen = fenOf(placement, turn, castles ? 'KQkq' : '-');

  // A reload or Back then returns to this position, and not to the one that the editor opened with.
  useEffect(() => history.replaceState(history.state, '', `#${places.editor(fen)}`), [fen]);

  function analyse(): void {
    try {
      goTo(places.linked(analysisPgn(checkedFen(fen))));
    } catch (error) {
      sayRefused(messageOf(error));
    }
  }
  function move(from: Square, to: Square): void {
    setPlacement(withMoved(placement, from, to));
    setPicked(null);
  }

  function tap(square: Square): void {
    const piece = held ?? placement.get(square);
    if (picked && picked !== square && !held) return move(picked, square);
    if (piece && (held || picked)) setPlacement(withPiece(placement, square, piece));
    return setPicked(piece && !held && !picked ? square : null);
  }

  const panel = (
    <div className="flex h-full flex-col justify-center-safe gap-1 overflow-y-auto lg:gap-3">
      <Palette held={held} onHold={setHeld} />
      <Choice hideLabel label="Side to move" value={turn} options={SIDES} onChange={setTurn} />
      <div className="px-2">
        <Toggle label="Castling is allowed" checked={castles} onChange={setCastles} />
      </div>
    </div>
  );
  const buttons = (
    <>
      <Button onClick={() => setPlacement(placement.size > 0 ? new Map() : placementOf(START))}>
        <Eraser /> {placement.size > 0 ? 'Clear' : 'All pieces'}
      </Button>
      <Button look="primary" onClick={analyse}>
        <Search /> Analyse
      </Button>
    </>
  );
  return (
    <BoardPage title="Set up a position" detail="Tap a piece twice to remove" back={places.analysis}>
      <TrainingBoard step={String(placement.size > 0)} isTall {...{ panel, buttons }}>
        <div role="group" aria-label="Chess board" data-fen={fen} data-rapid className="relative size-full">
          <Diagram key={fen} {...{ fen, look }} bottom="w" lastMove={null} />
          <div className={css.boardSurface}>
            {SQUARES.map((square) => {
              const piece = placement.get(square);
              return (
                <button
                  key={square}
                  type="button"
                  aria-label={piece ? `${square}, ${pieceName(piece)}` : square}
                  data-square={square}
                  aria-pressed={square === picked}
                  className={`${css.boardCell} touch-none aria-pressed:ring-4 aria-pressed:ring-accent aria-pressed:ring-inset`}
                  style={cellStyle(cellOf(square, 'w'))}
                  onClick={() => tap(square)}
                  onPointerDown={(event) => {
                    pressed.current = square;
                    // A finger would otherwise be lifted from the square that it touched first.
                    event.currentTarget.releasePointerCapture(event.pointerId);
                  }}
                  onPointerUp={() => {
                    if (pressed.current && pressed.current !== square) move(pressed.current, square);
                    pressed.current = null;
                  }}
                />
              );
            })}
          </div>
        </div>
      </TrainingBoard>
    </BoardPage>
  );
}

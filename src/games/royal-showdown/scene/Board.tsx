import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { ReactElement, WheelEvent } from 'react';
import { playSound } from '../../../engine/audio/mixer';
import { menuActions } from '../../../engine/input/actions';
import { trackPointer } from '../../../engine/input/pointer';
import type { Gesture } from '../../../engine/input/pointer';
import { useActions } from '../../../engine/input/use-actions';
import { sayRefused } from '../../../ui/feedback/notify';
import type { Shape } from '../formats/comments';
import { placementOf, turnOf } from '../rules/board';
import { castlingTarget } from '../rules/referee';
import type { BoardMove, Promotion, Square } from '../rules/types';
import css from '../ui/styles/index.module.css';
import { Diagram } from './Diagram';
import type { DiagramProps } from './Diagram';
import { toggled, trackDrawing } from './drawing-shapes';
import { squareUnder } from './geometry';
import type { Intent } from './intent';
import { dropIntent, tapIntent, targetsOf } from './picks';
import { pictureOf } from './pieces/sets';
import { premoveDropIntent, premoveIntent } from './premoves';
import type { Premoving } from './premoves';
import { PromotionPicker } from './PromotionPicker';
import { emptySelection, selectionAfterMove } from './selection';
import { LIFT } from './sounds';
import { SquareButtons } from './SquareButtons';

/** A mouse's notch is at least this, and a touchpad's small steps add up to it. */
const PIXELS_PER_STEP = 50;

/** Returns a wheel handler that steps through a game, a move for each notch. */
function useWheelSteps(step: (direction: 'previous' | 'next') => void): (event: WheelEvent) => void {
  const travelled = useRef(0);
  return ({ deltaY, deltaMode, ctrlKey }) => {
    if (ctrlKey) return;
    travelled.current += deltaMode === 0 ? deltaY : deltaY * PIXELS_PER_STEP;
    if (Math.abs(travelled.current) < PIXELS_PER_STEP) return;
    step(travelled.current > 0 ? 'next' : 'previous');
    travelled.current = 0;
  };
}

interface Props extends DiagramProps {
  /** Whether the side to move is played on this board now. */
  readonly canMove: boolean;
  /** Given while one side plays here alone, and the board shows the game as it stands. */
  readonly premoving?: Premoving;
  /** In a replay the squares are not controls. */
  readonly isWatched?: boolean;
  readonly habits: {
    readonly moveSounds: boolean;
    readonly autoQueen: boolean;
    readonly tapToCastle: boolean;
  };
  readonly onMove: (move: BoardMove) => void;
  readonly onWheel: (direction: 'previous' | 'next') => void;
  /** A square was chosen while no move could be made. */
  readonly onIdlePick?: () => void;
}

/** A diagram that can be played on: by taps, drags, or the focus and a key. */
export function Board({
  canMove,
  premoving,
  isWatched,
  habits,
  onMove,
  onIdlePick,
  onWheel,
  ...diagram
}: Props): ReactElement {
  const { fen, bottom, look, shapes = [], isFaceToFace = false } = diagram;
  const surface = useRef<HTMLDivElement>(null);
  const carried = useRef<HTMLDivElement>(null);
  /** The piece under the pointer, and whether it was selected before this press. */
  const grip = useRef<{ square: Square; wasSelected: boolean } | null>(null);
  const [hand, setHand] = useState(emptySelection(fen));
  const turnWheel = useWheelSteps(onWheel);
  const [sketch, setSketch] = useState<Shape | null>(null);
  const mover = canMove ? turnOf(fen) : premoving?.colour;
  const waiting = canMove ? undefined : premoving;
  if (hand.fen !== fen) setHand(selectionAfterMove(hand, fen, premoving?.colour));
  else if (!mover && hand.selected) setHand(emptySelection(fen));

  const { selected, isDragging, promoting } = hand;
  const hints = useMemo(() => (selected ? targetsOf(fen, selected, canMove) : []), [fen, selected, canMove]);
  const held = selected && isDragging ? placementOf(fen).get(selected) : undefined;
  const isInverted = isFaceToFace && turnOf(fen) !== bottom;

  function follow(intent: Intent): void {
    if (intent.kind === 'promote' && habits.autoQueen) {
      return follow({ kind: 'move', move: { ...intent.move, promotion: 'q' } });
    }
    const next = emptySelection(fen);
    if (intent.kind === 'select') setHand({ ...next, selected: intent.square });
    else if (intent.kind === 'promote')
      setHand({ ...next, selected: intent.move.from, promoting: intent.move });
    else setHand(next);

    if (intent.kind === 'select' && intent.square && intent.square !== selected && habits.moveSounds)
      playSound(LIFT);
    if (intent.kind === 'refuse') sayRefused(intent.reason);
    if (waiting) waiting.onChange(intent.kind === 'move' ? intent.move : null);
    else if (intent.kind === 'move') onMove(intent.move);
  }

  function choose(square: Square): void {
    const target = selected && habits.tapToCastle ? castlingTarget(fen, selected, square) : square;
    const meant = hints.some(({ to }) => to === target) ? target : square;
    if (canMove) return follow(tapIntent(fen, selected, meant));
    if (waiting)
      return follow(premoveIntent(fen, waiting.colour, selected, square === selected ? undefined : meant));
    setHand(emptySelection(fen));
    return onIdlePick?.();
  }

  function promote(promotion: Promotion | null): void {
    setHand(emptySelection(fen));
    if (promoting && promotion) onMove({ ...promoting, promotion });
  }

  function squareAt({ x, y }: { x: number; y: number }): Square | undefined {
    const size = (surface.current?.clientWidth ?? 1) / 8;
    return squareUnder({ x: x / size, y: y / size }, bottom);
  }

  const press = useEffectEvent((gesture: Gesture) => {
    const square = squareAt(gesture);
    if (!square) return;
    const isOwn = mover && placementOf(fen).get(square)?.colour === mover;
    grip.current = isOwn ? { square, wasSelected: square === selected } : null;
    if (square !== selected) choose(square);
  });

  const drag = useEffectEvent((gesture: Gesture) => {
    if (!gesture.dragged || !selected || grip.current?.square !== selected) return;
    // Set directly, so that the piece keeps up with the pointer without a render for each step.
    carried.current?.style.setProperty('translate', `${gesture.x}px ${gesture.y}px`);
    const over = squareAt(gesture);
    if (!isDragging || over !== hand.over) setHand({ ...hand, isDragging: true, over });
  });

  const release = useEffectEvent((gesture: Gesture | null) => {
    const { square, wasSelected } = grip.current ?? {};
    grip.current = null;
    if (!square || square !== selected) return;
    if (!gesture || (!gesture.dragged && wasSelected)) return setHand(emptySelection(fen));
    if (!gesture.dragged) return;
    if (waiting) return follow(premoveDropIntent(fen, waiting.colour, square, squareAt(gesture)));
    const intent = dropIntent(fen, square, squareAt(gesture));
    follow(intent);
    if (intent.kind === 'move') setHand({ ...emptySelection(fen), dropping: intent.move.to });
  });

  function cancel(): boolean {
    if (!selected && !premoving?.move) return false;
    grip.current = null;
    premoving?.onChange(null);
    setHand({ ...emptySelection(fen), drawn: hand.drawn });
    return true;
  }

  const locate = useEffectEvent(squareAt);
  const cancelByMouse = useEffectEvent(cancel);

  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    const stopTracking = trackPointer(element, {
      press: (gesture) => press(gesture),
      move: (gesture) => drag(gesture),
      release: (gesture) => release(gesture),
      cancel: () => release(null),
    });
    signal.addEventListener('abort', stopTracking);
    const finish = (shape: Shape): void => setHand((now) => ({ ...now, drawn: toggled(now.drawn, shape) }));
    trackDrawing(
      element,
      { squareAt: (point) => locate(point), preview: setSketch, finish, cancel: () => cancelByMouse() },
      signal,
    );
    // The click that follows a touch would land on whatever the move has just opened.
    element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
    element.addEventListener('mousedown', leaveFocus, { signal });
    return () => stop.abort();
  }, []);

  useActions(menuActions, { cancel });

  return (
    <div
      role="group"
      aria-label="Chess board"
      className="relative size-full"
      data-fen={fen}
      data-bottom={bottom}
    >
      <Diagram
        {...diagram}
        shapes={[...shapes, ...hand.drawn, ...(sketch ? [sketch] : [])]}
        selected={selected}
        premove={premoving?.move}
        hints={promoting ? [] : hints}
        lifted={isDragging || promoting ? selected : null}
        over={hand.over}
        dropped={hand.dropped}
      />
      <div
        ref={surface}
        className={css.boardSurface}
        data-rapid
        onWheel={turnWheel}
        data-dragging={isDragging || undefined}
      >
        {!isWatched && <SquareButtons {...{ fen, bottom, mover, selected, hints }} onChoose={choose} />}
        <div ref={carried} className={css.boardCarried}>
          {held && (
            <img
              alt=""
              src={pictureOf(look.pieces, held)}
              className={css.boardPiece}
              data-inverted={isInverted || undefined}
            />
          )}
        </div>
      </div>
      {promoting && (
        <PromotionPicker
          square={promoting.to}
          colour={turnOf(fen)}
          set={look.pieces}
          {...{ bottom, isInverted }}
          onChoose={promote}
        />
      )}
    </div>
  );
}

/** After a move with the mouse, the arrow keys step through the game and do not roam the squares. */
function leaveFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

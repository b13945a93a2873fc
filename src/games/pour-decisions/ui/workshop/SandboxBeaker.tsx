import { clamp } from 'es-toolkit';
import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { trackPointer, type PointerSpot } from '../../../../engine/input/pointer';
import { LOOKS } from '../../art/palette';
import { HEIGHT, WIDTH } from '../../rules/sand/grid';
import { FRAME, VIEW_BOX } from '../../scene/frame';
import { SandStage } from '../../scene/SandStage';
import type { Editor } from '../../workshop/editor';
import { partsAt, type StampId } from '../../workshop/stamps';
import { GlassBack, GlassFront } from '../round/Glass';
import type { Spot } from '../round/placement';
import css from '../styles/index.module.css';
import own from './workshop.module.css';

const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -2, y: 0 },
  ArrowRight: { x: 2, y: 0 },
  ArrowUp: { x: 0, y: -2 },
  ArrowDown: { x: 0, y: 2 },
};

function inBeaker(x: number, y: number): Spot {
  return { x: clamp(Math.floor(x), 0, WIDTH - 1), y: clamp(Math.floor(y), 0, HEIGHT - 1) };
}

export function StampShape({ id, x, y }: Spot & { id: StampId }): ReactElement {
  return (
    <>
      {partsAt(id, x, y).map(([material, [left, top, right, bottom]], part) => (
        <path key={part} d={`M${left} ${top}H${right}V${bottom}H${left}z`} fill={LOOKS[material].light} />
      ))}
    </>
  );
}

/** The taps and drains, and an outline of what a press would do. */
function Overlay({ editor, cursor }: { editor: Editor; cursor: Spot | null }): ReactElement {
  const { brush, radius, spouts } = useStore(editor.store);
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className={css.layer}>
      {spouts.map(({ x, y, material }, place) => (
        <g key={place} transform={`translate(${x + 0.5} ${y + 0.5})`} stroke="#d4a23c" strokeWidth="0.5">
          {material === 'air' ? (
            <path d="M-2.6 0a2.6 2.6 0 1 0 0-.1M-1.2-2v4M0-2.5v5M1.2-2v4" fill="#050a0b" />
          ) : (
            <path d="M-2.5-4.5h5v2l-1.3 2h-2.4l-1.3-2z" fill={LOOKS[material].light} />
          )}
        </g>
      ))}
      {cursor && brush.kind === 'stamp' && (
        <g opacity="0.55">
          <StampShape id={brush.id} {...cursor} />
        </g>
      )}
      {cursor && brush.kind !== 'stamp' && (
        <circle cx={cursor.x + 0.5} cy={cursor.y + 0.5} r={radius + 0.8} className={own.cursor} />
      )}
    </svg>
  );
}

/** The beaker that is painted in, with a pointer or with the arrows and Space. */
export function SandboxBeaker({ editor }: { editor: Editor }): ReactElement {
  const [area, setArea] = useState<HTMLElement | null>(null);
  const [cursor, setCursor] = useState<Spot | null>(null);

  useEffect(() => {
    if (!area) return undefined;
    const spotOf = ({ x, y }: PointerSpot): Spot => {
      const scale = FRAME.width / area.offsetWidth;
      return inBeaker(x * scale + FRAME.left, y * scale + FRAME.top);
    };
    // A stamp follows the finger, and is set down when it lifts.
    const isStamping = (): boolean => editor.store.getState().brush.kind === 'stamp';
    return trackPointer(area, {
      hover: (spot) => setCursor(spot && spotOf(spot)),
      press(gesture) {
        setCursor(spotOf(gesture));
        if (!isStamping()) editor.press(spotOf(gesture));
      },
      move(gesture) {
        setCursor(spotOf(gesture));
        editor.drag(spotOf(gesture));
      },
      release(gesture) {
        if (isStamping()) editor.press(spotOf(gesture));
        editor.release();
        if (gesture.isTouch) setCursor(null);
      },
      cancel: () => editor.release(),
    });
  }, [area, editor]);

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? { x: WIDTH / 2, y: HEIGHT / 4 };
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    const to = inBeaker(from.x + (arrow?.x ?? 0), from.y + (arrow?.y ?? 0));
    setCursor(to);
    if (arrow) editor.drag(to);
    else if (!event.repeat) editor.press(to);
  }

  return (
    <div className={css.beakerRoom}>
      {/* oxlint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- A canvas to paint on has no interactive role but this. */}
      <div
        ref={setArea}
        role="application"
        aria-label="Beaker. The arrows move the brush, and Space paints."
        tabIndex={0}
        className={css.beaker}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === ' ' && editor.release()}
        onBlur={() => editor.release()}
      >
        <GlassBack beaker="beaker" />
        <SandStage field={editor.field} />
        <GlassFront beaker="beaker" />
        <Overlay editor={editor} cursor={cursor} />
      </div>
    </div>
  );
}

import { RotateCw, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useIsCoached } from '../../../../ui/play/Coach';
import type { Layout } from '../../scene/layout';
import { heightOf } from '../../scene/layout';
import type { Badge } from '../../scene/preview';
import type { Callout, Scoreboard } from '../../scene/scoreboard';
import css from '../styles.module.css';

const EDGE_PIXELS = 64;
/** The tutorial's board leaves it empty. */
const CORNER = { left: '4.8rem', top: '2.2rem' };

const STYLES: Readonly<Record<Callout['kind'], string>> = {
  points: 'text-4xl',
  combo: 'mt-10 text-2xl text-accent',
  multiplier: 'text-8xl text-accent *:text-3xl! *:[-webkit-text-stroke-width:0.3em] lg:text-9xl',
  chain: 'text-2xl text-accent lg:text-3xl',
  banner: 'text-4xl sm:text-6xl short:text-4xl',
};

export function Callouts({ scoreboard, layout }: { scoreboard: Scoreboard; layout: Layout }): ReactElement {
  const callouts = useStore(scoreboard, (current) => current.callouts);
  // A chain is told in the hint line, clear of the stacks. Only the tutorial has no such line.
  const isTutorial = useIsCoached();
  const shown = callouts.filter(({ kind }) => kind !== 'chain' || isTutorial);
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 z-10">
      {shown.map(({ id, kind, text, detail, at }) => {
        const { x, y } = layout.toScreen(at);
        const left = Math.min(Math.max(x, EDGE_PIXELS), layout.size.width - EDGE_PIXELS);
        return (
          <p
            key={id}
            className={`${css.callout} ${STYLES[kind]}`}
            style={kind === 'chain' ? CORNER : { left, top: y }}
          >
            {text}
            {detail && <span className="block text-lg text-ink">{detail}</span>}
          </p>
        );
      })}
    </div>
  );
}

export function OutcomeBadges({
  badges,
  layout,
}: {
  badges: readonly Badge[];
  layout: Layout;
}): ReactElement {
  return (
    <div className="pointer-events-none absolute inset-0">
      {badges.map(({ cell, outcome, height, isAfterTurn }) => {
        const { x, y } = layout.toScreen(layout.cellAt(cell, heightOf(height)));
        const isRun = typeof outcome === 'number';
        const colours = !isRun ? 'bg-accent text-on-accent' : 'bg-ink text-page';
        return (
          <p
            key={cell}
            className={`absolute flex -translate-1/2 items-center justify-center gap-0.5 rounded-full px-1.5 py-1 text-xs font-extrabold whitespace-nowrap shadow-md lg:text-sm ${colours}`}
            style={{
              left: x,
              top: y,
              minWidth: layout.pixelsPerUnit * 1.2,
              minHeight: layout.pixelsPerUnit * 0.62,
            }}
          >
            {isAfterTurn && <RotateCw className="size-3.5" />}
            {!isRun && !isAfterTurn && <Sparkles className="size-3.5" />}
            {isRun ? `Makes ${outcome}` : outcome}
          </p>
        );
      })}
    </div>
  );
}

import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import { figureOf } from './figures';
import type { FigureId } from './figures';
import { Layers } from './layers';
import type { Layer } from './layers';
import css from './portrait.module.css';

const OUTLINE_WIDTH = 2.4;
const RUNE_RING = 'M0 12A88 88 0 0 1 0 188A88 88 0 0 1 0 12';

export type Mood = 'still' | 'idle' | 'winding' | 'fallen';

function darker([colour, ...rest]: Layer): Layer {
  return [`color-mix(in srgb, ${colour} 80%, #2a1030)`, ...rest];
}

/** The light comes from the board, so the far half is in shade. */
function Mirrored({ layers, className }: { layers: readonly Layer[]; className?: string }): ReactElement {
  return (
    <>
      <g className={className}>
        <Layers layers={layers.map(darker)} outline={OUTLINE_WIDTH} />
      </g>
      <g transform="translate(0.3) scale(-1 1)">
        <g className={className}>
          <Layers layers={layers} outline={OUTLINE_WIDTH} />
        </g>
      </g>
    </>
  );
}

interface Props {
  readonly figure: FigureId;
  /** A boss's phase, from 0. */
  readonly stage?: number;
  readonly mood?: Mood;
  readonly className?: string;
}

const Drawing = memo(function Drawing({ figure, stage }: Pick<Props, 'figure' | 'stage'>): ReactElement {
  const { aura, limbs, body, eyes, props = [] } = figureOf(figure, stage);
  const glow = useId();
  return (
    <>
      <radialGradient id={glow}>
        <stop offset="0.2" stopColor={aura} stopOpacity="0.6" />
        <stop offset="1" stopColor={aura} stopOpacity="0" />
      </radialGradient>
      <circle cy="100" r="100" fill={`url(#${glow})`} />
      <path className={css.portraitRunes} d={RUNE_RING} />
      <g data-figure className={css.portraitFigure}>
        <Mirrored layers={limbs} className={css.portraitLimb} />
        <Mirrored layers={body} />
        <Mirrored layers={eyes} className={css.portraitEye} />
        <Layers layers={props} outline={OUTLINE_WIDTH} />
      </g>
    </>
  );
});

export function Portrait({ figure, stage, mood = 'still', className = '' }: Props): ReactElement {
  return (
    <svg aria-hidden viewBox="-100 0 200 200" data-mood={mood} className={`${css.portrait} ${className}`}>
      <Drawing figure={figure} stage={stage} />
    </svg>
  );
}

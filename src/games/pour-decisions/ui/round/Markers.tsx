import { memo, type ReactElement } from 'react';
import { MARKS } from '../../art/reaction-marks';
import { type ReactionId, REACTIONS } from '../../rules/content/reactions';
import type { Reacted } from '../../rules/sand/reaction-log';
import { placeOf, VIEW_BOX } from '../../scene/frame';
import { Mark } from '../parts/Mark';
import css from '../styles/index.module.css';
import { fontSizeAt, placeMarkers } from './placement';
import type { Box, Spot } from './placement';

/** An arc from a cause to its effect, bowed enough to show between markers that touch. */
function arcBetween(from: Spot, to: Spot): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bow = (Math.sign(to.x - from.x) || 1) * Math.max(0.4, 11 / length);
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}

interface MarkerProps extends Spot {
  readonly id: ReactionId;
  readonly chips?: number;
  readonly isLit: boolean;
  readonly name?: string;
}

const Marker = memo(function Marker({ id, x, y, chips, isLit, name }: MarkerProps): ReactElement {
  return (
    <span
      data-lit={isLit || undefined}
      className={css.marker}
      style={{ ...placeOf(x, y), '--tint': MARKS[id].colour }}
    >
      <Mark id={id} />
      {chips}
      {name && <i>{name}</i>}
    </span>
  );
});

interface Props {
  readonly reactions: readonly Reacted[];
  /** How many pixels wide the frame is. */
  readonly pixels: number;
  /** Left out, the markers are a forecast: icons alone. */
  readonly chipsOf?: (reacted: Reacted) => number;
  readonly discoveries?: readonly string[];
  /** The one reaction that has its link lit: the newest, or the one being counted. */
  readonly lit?: string;
  /** Whether the lit one shows its name, which the tally does once it has begun. */
  readonly isNamed?: boolean;
  /** What the markers must not cover. */
  readonly labels?: readonly Box[];
}

/** One number for each kind of reaction, where it happened, with a line from whatever set it off. */
export function Markers({
  reactions,
  pixels,
  chipsOf,
  discoveries = [],
  lit,
  isNamed = false,
  labels = [],
}: Props): ReactElement {
  const spots = placeMarkers(reactions, chipsOf ? 'number' : 'icon', pixels, labels);
  const placed = reactions.map((reacted, index) => ({ reacted, spot: spots[index] ?? reacted }));
  const nameOf = (id: ReactionId): string =>
    `${discoveries.includes(`reaction:${id}`) ? 'New: ' : ''}${REACTIONS[id].name}`;
  return (
    <div
      aria-hidden
      data-forecast={chipsOf ? undefined : ''}
      className={css.markers}
      style={{ fontSize: fontSizeAt(pixels) }}
    >
      <svg viewBox={VIEW_BOX}>
        {placed.map(({ reacted: { id, parent }, spot }) => {
          const from = placed.find(({ reacted }) => reacted.id === parent)?.spot;
          if (!chipsOf || !from) return null;
          const d = arcBetween(from, spot);
          return (
            <path key={id} data-lit={id === lit || undefined} className={css.link} pathLength="1" d={d} />
          );
        })}
      </svg>
      {placed.map(({ reacted, spot }) => (
        <Marker
          key={reacted.id}
          id={reacted.id}
          x={spot.x}
          y={spot.y}
          chips={chipsOf?.(reacted)}
          isLit={lit === reacted.id}
          name={isNamed && lit === reacted.id ? nameOf(reacted.id) : undefined}
        />
      ))}
    </div>
  );
}

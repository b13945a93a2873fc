import type { ReactElement } from 'react';
import { MARKS } from '../../art/reaction-marks';
import { REACTIONS } from '../../rules/content/reactions';
import type { Reacted } from '../../rules/sand/ledger';
import { FRAME, placeOf, VIEW_BOX } from '../../scene/frame';
import { Mark } from '../parts/Mark';

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The room that a marker needs, in ems. */
const ROOM = { number: { x: 4.1, y: 2 }, icon: { x: 1.8, y: 1.8 } };
/** Steps away from a crowded spot, nearest first, in units of that room. */
const SIDESTEPS = [0, -1, 1, -2, 2, -3, -4]
  .flatMap((y) => [0, -0.5, 0.5, -1, 1].map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x * 2, a.y) - Math.hypot(b.x * 2, b.y));

function within(value: number, start: number, length: number, room: number): number {
  return Math.max(start + room / 2, Math.min(start + length - room / 2, value));
}

/** Each marker stands on its reaction, or as near as the earlier ones leave room for. */
function arrange(reactions: readonly Reacted[], room: Spot): Spot[] {
  const spots: Spot[] = [];
  const isFree = ({ x, y }: Spot): boolean =>
    spots.every((spot) => Math.abs(spot.x - x) >= room.x * 0.99 || Math.abs(spot.y - y) >= room.y * 0.99);
  for (const reaction of reactions) {
    const candidates = SIDESTEPS.map((step) => ({
      x: within(reaction.x + step.x * room.x, FRAME.left, FRAME.width, room.x),
      y: within(reaction.y + (step.y - 0.5) * room.y, FRAME.top, FRAME.height, room.y),
    }));
    spots.push(candidates.find(isFree) ?? reaction);
  }
  return spots;
}

/** An arc from a cause to its effect, bowed enough to show between markers that touch. */
function Link({ from, to, isLit }: { from: Spot; to: Spot; isLit: boolean }): ReactElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bow = (Math.sign(to.x - from.x) || 1) * Math.max(0.4, 11 / length);
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  return (
    <path
      data-lit={isLit || undefined}
      className="link"
      pathLength="1"
      d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`}
    />
  );
}

interface Props {
  readonly reactions: readonly Reacted[];
  /** How many pixels wide the frame is. */
  readonly pixels: number;
  /** Left out, the markers are a forecast: icons alone. */
  readonly chipsOf?: (reacted: Reacted) => number;
  readonly discoveries?: readonly string[];
  /** The one reaction that is named and has its link lit: the newest, or the one being counted. */
  readonly lit?: string;
}

/** One number for each kind of reaction, where it happened, with a line from whatever set it off. */
export function Markers({ reactions, pixels, chipsOf, discoveries = [], lit }: Props): ReactElement {
  const em = Math.max(12, pixels / 38);
  const cellsPerEm = (em * FRAME.width) / pixels;
  const room = chipsOf ? ROOM.number : ROOM.icon;
  const spots = arrange(reactions, { x: room.x * cellsPerEm, y: room.y * cellsPerEm });
  const placed = reactions.map((reacted, index) => ({ reacted, spot: spots[index] ?? reacted }));
  return (
    <div aria-hidden data-forecast={chipsOf ? undefined : ''} className="markers" style={{ fontSize: em }}>
      <svg viewBox={VIEW_BOX}>
        {placed.map(({ reacted: { id, parent }, spot }) => {
          const from = placed.find(({ reacted }) => reacted.id === parent)?.spot;
          return chipsOf && from && <Link key={id} from={from} to={spot} isLit={id === lit} />;
        })}
      </svg>
      {placed.map(({ reacted, spot }) => (
        <span
          key={reacted.id}
          data-lit={lit === reacted.id || undefined}
          className="marker"
          style={{ ...placeOf(spot.x, spot.y), '--tint': MARKS[reacted.id].colour }}
        >
          <Mark id={reacted.id} />
          {chipsOf?.(reacted)}
          {lit === reacted.id && (
            <i>
              {discoveries.includes(`reaction:${reacted.id}`) && 'New: '}
              {REACTIONS[reacted.id].name}
            </i>
          )}
        </span>
      ))}
    </div>
  );
}

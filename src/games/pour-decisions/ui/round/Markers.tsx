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

/** In cells. */
interface Room {
  readonly width: number;
  readonly height: number;
  /** Markers start from this row or above it. */
  readonly floor: number;
}

/** Numbers stand above the dividers, where they hide nothing. */
const OPEN_AIR = 38;

/** Steps away from a crowded spot, nearest first, in units of a marker's size. */
const SIDESTEPS = [-1, -2, -3, 0, -4, 1, 2].flatMap((up) =>
  [0, -0.55, 0.55, -1.1, 1.1].map((aside) => [aside, up] as const),
);

/** Each marker stands just above its reaction, or as near as the earlier ones leave room for. */
function arrange(reactions: readonly Reacted[], { width, height, floor }: Room): Spot[] {
  const spots: Spot[] = [];
  for (const reaction of reactions) {
    const candidates = SIDESTEPS.map(([aside, up]) => ({
      x: Math.max(
        FRAME.left + width / 2,
        Math.min(FRAME.left + FRAME.width - width / 2, reaction.x + aside * width),
      ),
      y: Math.max(
        FRAME.top + height,
        Math.min(FRAME.top + FRAME.height - height, Math.min(reaction.y, floor) + up * height * 1.05),
      ),
    }));
    const isFree = ({ x, y }: Spot): boolean =>
      spots.every((spot) => Math.abs(spot.x - x) >= width || Math.abs(spot.y - y) >= height);
    spots.push(candidates.find(isFree) ?? reaction);
  }
  return spots;
}

function Link({ from, to, colour }: { from: Spot; to: Spot; colour: string }): ReactElement {
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.25,
    y: (from.y + to.y) / 2 - Math.abs(to.x - from.x) * 0.45,
  };
  const middle = { x: (from.x + to.x + 2 * bend.x) / 4, y: (from.y + to.y + 2 * bend.y) / 4 };
  const heading = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g className="link" stroke={colour}>
      <path pathLength="1" d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`} />
      <path
        d="M-1-1.1L1.1 0-1 1.1z"
        fill={colour}
        transform={`translate(${middle.x} ${middle.y}) rotate(${heading})`}
      />
    </g>
  );
}

interface Props {
  readonly reactions: readonly Reacted[];
  /** How many pixels wide the frame is. */
  readonly pixels: number;
  /** Left out, the markers are a forecast: icons alone. */
  readonly chipsOf?: (reacted: Reacted) => number;
  readonly discoveries?: readonly string[];
  /** The reaction that the tally is counting. */
  readonly counting?: string;
}

/** One marker for each kind of reaction, where it happened, with a line from whatever set it off. */
export function Markers({ reactions, pixels, chipsOf, discoveries = [], counting }: Props): ReactElement {
  const em = Math.max(12, pixels / 40);
  const cellsPerEm = (em * FRAME.width) / pixels;
  const room = chipsOf
    ? { width: 7.6 * cellsPerEm, height: 3.6 * cellsPerEm, floor: OPEN_AIR }
    : { width: 2.5 * cellsPerEm, height: 2.5 * cellsPerEm, floor: Infinity };
  const spots = arrange(reactions, room);
  const placed = reactions.map((reacted, index) => ({ reacted, spot: spots[index] ?? reacted }));
  return (
    <div aria-hidden data-forecast={chipsOf ? undefined : ''} className="markers" style={{ fontSize: em }}>
      <svg viewBox={VIEW_BOX}>
        {placed.map(({ reacted: { id, parent, x, y }, spot }) => {
          const from = placed.find(({ reacted }) => reacted.id === parent)?.spot;
          return (
            <g key={id}>
              <path className="stem" d={`M${spot.x} ${spot.y}L${x + 0.5} ${y}`} stroke={MARKS[id].colour} />
              <circle cx={x + 0.5} cy={y} r="0.55" fill={MARKS[id].colour} />
              {from && <Link from={from} to={spot} colour="#fff3d0" />}
            </g>
          );
        })}
      </svg>
      {placed.map(({ reacted, spot }) => (
        <span
          key={reacted.id}
          data-counting={counting === reacted.id || undefined}
          className="marker"
          style={{ ...placeOf(spot.x, spot.y), '--tint': MARKS[reacted.id].colour }}
        >
          <Mark id={reacted.id} />
          {chipsOf && (
            <span>
              {REACTIONS[reacted.id].name}
              <b>+{chipsOf(reacted)}</b>
            </span>
          )}
          {discoveries.includes(`reaction:${reacted.id}`) && <i>New</i>}
        </span>
      ))}
    </div>
  );
}

import { range, uniq } from 'es-toolkit';
import { bestBy } from '../../../engine/core/arrays';
import { editionOf } from '../rules/editions';
import type { Move } from '../rules/game';
import { mouthOf } from '../rules/layout';
import { activeEffectsOf } from '../rules/scoring/active-effects';
import type { ActiveEffects } from '../rules/scoring/active-effects';
import type { Table } from '../rules/state';
import { makePour } from '../rules/trial';
import { nudge, scoreOf, shotAt, tryLikelyPours } from './aiming';
import type { Shot } from './aiming';
import { moveOf, redrawOf, scoreNeeded } from './pouring';

const FIRST_GLANCES = 6;
const ALL_GLANCES = 24;
const NUDGES = 12;
/** How many first pours it looks beyond, and how many second pours it tries after each. */
const OPENINGS = 3;
const REPLIES = 4;
/** The next pour could also come from a vial not yet drawn, so a known one counts for less. */
const REPLY_WEIGHT = 0.6;

/** As multiples of a pour's even share of what is still needed. Later pours find an emptier beaker, so 1 is too little. */
const BEHIND = 1.15;
const UNEASY = 1.4;
const SAFE = 2;

function byScore(shots: readonly Shot[]): Shot[] {
  return shots.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}

/** The best second pour from the vials that are already in the hand. */
function replyTo(table: Table, kit: ActiveEffects, { place, entry }: Shot): number {
  const { bench } = table;
  const next = {
    ...bench,
    grid: makePour(kit, entry.moment).grid,
    hand: bench.hand.toSpliced(place, 1),
    pours: bench.pours - 1,
    poured: [...bench.poured, entry.moment.vial.material],
    earlier: uniq([...bench.earlier, ...entry.outcome.reactions.map(({ id }) => id)]),
  };
  return Math.max(...tryLikelyPours({ ...table, bench: next }, kit, REPLIES, Infinity).map(scoreOf));
}

/** Tries the whole mouth at every other tilt, for a round that is in danger. */
function sweep(table: Table, kit: ActiveEffects, leaders: readonly Shot[], needed: number): Shot {
  const [left, right] = mouthOf(editionOf(table).beakers[table.setup.beaker]);
  const tilts = [0, -4, 4, -6, 6, -2, 2].filter((tilt) => Math.abs(tilt) <= kit.terms.maxTilt);
  const columns = range(Math.floor((right - left) / 6) + 1).map((step) => left + step * 6);
  let best = bestBy(leaders, scoreOf);
  for (const place of uniq(leaders.map((shot) => shot.place))) {
    for (const aim of tilts.flatMap((tilt) => columns.map((x) => ({ x, tilt })))) {
      if (scoreOf(best) >= needed) return best;
      best = bestBy([best, shotAt(table, kit, place, aim)], scoreOf);
    }
  }
  return nudge(table, kit, best, NUDGES, needed);
}

/** Searches only as deep as the round needs: a few tries when it is safe, and two pours ahead when it is not. */
export function strongPour(table: Table): Move {
  const { bench } = table;
  const kit = activeEffectsOf(table);
  const needed = scoreNeeded(table);
  const share = (bench.target - bench.score) / bench.pours;
  const first = nudge(
    table,
    kit,
    bestBy(tryLikelyPours(table, kit, FIRST_GLANCES, needed), scoreOf),
    4,
    needed,
  );
  if (scoreOf(first) >= Math.min(needed, share * SAFE)) return moveOf(first);

  const shots = byScore([first, ...tryLikelyPours(table, kit, ALL_GLANCES, needed)]);
  const leaders = byScore(
    uniq(shots.map(({ place }) => place))
      .slice(0, OPENINGS)
      .map((place) =>
        nudge(table, kit, shots.find((shot) => shot.place === place) ?? first, NUDGES / 2, needed),
      ),
  );
  const best = bestBy(leaders, scoreOf);
  if (scoreOf(best) >= needed) return moveOf(best);
  if (scoreOf(best) < share * BEHIND && bench.redraws > 0) return redrawOf(table, [...shots, ...leaders]);
  if (scoreOf(best) < share * UNEASY)
    return moveOf(sweep(table, kit, leaders, Math.min(needed, share * SAFE)));
  return moveOf(bestBy(leaders, (shot) => scoreOf(shot) + replyTo(table, kit, shot) * REPLY_WEIGHT));
}

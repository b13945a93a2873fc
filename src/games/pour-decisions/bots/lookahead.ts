import { range, uniqBy } from 'es-toolkit';
import { bestBy, itemAt } from '../../../engine/core/arrays';
import { editionOf } from '../rules/editions';
import type { Move } from '../rules/game';
import { mouthOf } from '../rules/layout';
import { activeEffectsOf } from '../rules/scoring/active-effects';
import type { ActiveEffects } from '../rules/scoring/active-effects';
import { setupsOf } from '../rules/scoring/setups';
import type { Table } from '../rules/state';
import { nudge, scoreOf, shotAt, tryLikelyPours } from './aiming';
import type { Shot } from './aiming';
import { bestPlan } from './planning';
import { moveOf, scoreNeeded } from './pouring';

const LIKELY_POURS = 24;
const NUDGES = 12;
const SWEPT_VIALS = 3;

/** Tries the whole mouth at every other tilt, for a round that is in danger. */
function sweep(table: Table, kit: ActiveEffects, leaders: readonly Shot[], needed: number): Shot {
  const [left, right] = mouthOf(editionOf(table).beakers[table.setup.beaker]);
  const tilts = [0, -4, 4, -6, 6, -2, 2].filter((tilt) => Math.abs(tilt) <= kit.terms.maxTilt);
  const columns = range(Math.floor((right - left) / 6) + 1).map((step) => left + step * 6);
  let best = bestBy(leaders, scoreOf);
  for (const place of leaders.map((shot) => shot.place)) {
    for (const aim of tilts.flatMap((tilt) => columns.map((x) => ({ x, tilt })))) {
      if (scoreOf(best) >= needed) return best;
      best = bestBy([best, shotAt(table, kit, place, aim)], scoreOf);
    }
  }
  return nudge(table, kit, best, NUDGES, needed);
}

/** Follows its best plan for the round. If that falls short, it swaps the vials that add least, and plans again. */
export function strongPour(table: Table): Move {
  const { bench } = table;
  const kit = activeEffectsOf(table);
  const needed = scoreNeeded(table);
  const plan = bestPlan(table, kit, needed);
  const opening = itemAt(plan.shots, 0);
  if (plan.score >= bench.target - bench.score) return moveOf(opening);

  if (bench.pours > 1) {
    // One redraw is kept for each later pour, when the beaker shows what is wanted.
    if (bench.redraws < bench.pours - 1) return moveOf(opening);
    const finale = bestBy(plan.shots, scoreOf).entry;
    const setups = setupsOf(finale.moment.laid, finale.outcome.used).flatMap(
      ({ pour }) => plan.shots[pour - 1 - bench.poured.length]?.entry ?? [],
    );
    const kept = [finale, ...setups].map(({ moment }) => moment.vial.serial);
    const vials = range(bench.hand.length).filter(
      (place) => !kept.includes(itemAt(bench.hand, place).serial),
    );
    return vials.length > 0 ? { type: 'redraw', vials } : moveOf(opening);
  }

  const shots = [opening, ...tryLikelyPours(table, kit, LIKELY_POURS, needed)].sort(
    (a, b) => scoreOf(b) - scoreOf(a),
  );
  const best = sweep(table, kit, uniqBy(shots, ({ place }) => place).slice(0, SWEPT_VIALS), needed);
  if (scoreOf(best) >= bench.target - bench.score || bench.redraws === 0) return moveOf(best);
  return { type: 'redraw', vials: range(bench.hand.length) };
}

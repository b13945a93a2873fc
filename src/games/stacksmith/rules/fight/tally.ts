import { sumBy } from 'es-toolkit';
import type { Effect, Lock } from '../content/effect';
import { times } from '../content/effect';
import type { ShapeId } from '../content/shapes';
import { SHAPE_BY_LETTER } from '../content/shapes';
import type { Edition } from '../editions/edition';
import type { Blow, Multiplier, TallyLine, Verdict } from '../game';
import { WIDTH } from '../well/board';
import { ticksIn } from '../well/time';
import type { ActiveEffects } from './active-effects';
import { perksOf } from './active-effects';

const LINE_NAMES = ['', 'Single', 'Double', 'Triple', 'Quad', 'Quint'];

/** How many blocks of each shape these rows hold. */
export function countBlocks(rows: readonly string[]): Map<ShapeId, number> {
  const counts = new Map<ShapeId, number>();
  for (const letter of rows.join('')) {
    const shape = SHAPE_BY_LETTER.get(letter);
    if (shape) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  return counts;
}

function skillLines(edition: Edition, { lines, isSpin, combo, isBackToBack, isPerfect }: Lock): TallyLine[] {
  if (lines === 0) return [];
  return [
    { label: LINE_NAMES[lines] ?? '', damage: edition.tuning.lineBonus[lines] ?? 0 },
    { label: 'Spin', damage: isSpin ? lines * edition.tuning.bonus.spinPerLine : 0 },
    { label: `Combo ${combo}`, damage: combo * edition.tuning.bonus.comboStep },
    { label: 'Back-to-back', damage: isBackToBack ? edition.tuning.bonus.backToBack : 0 },
    { label: 'Perfect clear', damage: isPerfect ? edition.tuning.bonus.perfect : 0 },
  ].filter(({ damage }) => damage > 0);
}

export interface Strike {
  readonly shape: ShapeId;
  readonly lock: Lock;
  readonly blocks: ReadonlyMap<ShapeId, number>;
  /** What relics destroyed after the clear. */
  readonly sweeps: readonly TallyLine[];
  /** The opponent's own rule, which counts last. */
  readonly verdict: Verdict | null;
  /** Under Iron Skin. */
  readonly isBlunted: boolean;
}

/** Adds a line for what each multiplier gains or loses. */
function multiplied(tally: readonly TallyLine[], multipliers: readonly Multiplier[]): TallyLine[] {
  const lines = [...tally];
  for (const { name, percent } of multipliers) {
    const before = sumBy(lines, ({ damage }) => damage);
    const damage = Math.round((before * percent) / 100) - before;
    if (damage !== 0) lines.push({ label: `${name} ${times(percent)}`, damage });
  }
  return lines;
}

/** Scores a lock: a point for each block, every bonus by name, and then whatever multiplies them. */
export function scoreLock(
  kit: ActiveEffects,
  { shape, lock, blocks, sweeps, verdict, isBlunted }: Strike,
): Blow {
  const { edition } = kit;
  const bonuses = skillLines(edition, lock);
  let extraPay = 0;
  const { stagger } = edition.tuning;
  let seconds = lock.isSpin || lock.lines >= stagger.lines ? lock.lines * stagger.secondsPerLine : 0;
  if (verdict?.meetsRule) seconds += lock.lines * stagger.ruleSecondsPerLine;

  function count(label: string, effect: Effect | undefined, copies: number, triggers: number): void {
    if (!effect) return;
    const damage = (effect.damage?.(lock) ?? 0) * copies * triggers;
    if (damage > 0) bonuses.push({ label, damage });
    extraPay += (effect.pay?.(lock) ?? 0) * copies;
    seconds += (effect.delay?.(lock) ?? 0) * copies;
  }

  const { perkTriggers, relicTriggers } = kit.traits;
  for (const perk of perksOf(kit, shape)) count(perk.name, perk.played, 1, perkTriggers);
  for (const [cleared, copies] of blocks) {
    for (const perk of perksOf(kit, cleared)) count(perk.name, perk.eachBlock, copies, perkTriggers);
  }
  for (const item of kit.gear) count(item.name, item, 1, relicTriggers);

  const plain = lock.lines > 0 ? [{ label: 'Blocks', damage: lock.lines * WIDTH }, ...sweeps] : [];
  const multipliers = kit.gear.flatMap(({ name, percent }) =>
    percent ? [{ name, percent: percent(lock, kit.bag) }] : [],
  );
  const earned = isBlunted ? plain : multiplied([...plain, ...bonuses], multipliers);
  const tally = verdict ? multiplied(earned, [verdict]) : earned;
  const damage = sumBy(tally, (line) => line.damage);
  return { tally, damage, pay: damage + extraPay, delay: ticksIn(seconds) };
}

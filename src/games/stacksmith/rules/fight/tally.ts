import type { Effect, Lock } from '../content/effect';
import { SHAPE_BY_LETTER } from '../content/shapes';
import type { ShapeId } from '../content/shapes';
import type { Edition } from '../editions/edition';
import type { Blow, TallyLine } from '../game';
import { WIDTH } from '../well/board';
import { ticksIn } from '../well/time';
import { perksOf } from './active-effects';
import type { ActiveEffects } from './active-effects';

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
  /** Under Iron Skin. */
  readonly isBlunted: boolean;
}

/** Scores a lock: a point for each block, and then every bonus by name. */
export function scoreLock(kit: ActiveEffects, { shape, lock, blocks, isBlunted }: Strike): Blow {
  const { edition } = kit;
  const bonuses = skillLines(edition, lock);
  let extraPay = 0;
  let seconds =
    lock.isSpin || lock.lines >= edition.tuning.stagger.lines
      ? lock.lines * edition.tuning.stagger.secondsPerLine
      : 0;

  function count(label: string, effect: Effect | undefined, times: number): void {
    if (!effect) return;
    const damage = (effect.damage?.(lock) ?? 0) * times;
    if (damage > 0) bonuses.push({ label, damage });
    extraPay += (effect.pay?.(lock) ?? 0) * times;
    seconds += (effect.delay?.(lock) ?? 0) * times;
  }

  for (const perk of perksOf(kit, shape)) count(perk.name, perk.played, 1);
  for (const [cleared, times] of blocks) {
    for (const perk of perksOf(kit, cleared)) count(perk.name, perk.eachBlock, times);
  }
  for (const item of kit.gear) count(item.name, item, 1);

  const tally = lock.lines > 0 ? [{ label: 'Blocks', damage: lock.lines * WIDTH }] : [];
  if (!isBlunted) tally.push(...bonuses);
  const damage = tally.reduce((total, line) => total + line.damage, 0);
  return { tally, damage, pay: damage + extraPay, delay: ticksIn(seconds) };
}

import { groupDigits } from '../engine/core/text';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
/** Past trillions there is no letter that people know. */
const LARGEST_COMPACT = 1e15;

/** A score in full if it has at most this many digits, and otherwise as `131M` or `1.31e20`. */
export function fitScore(value: number, digits: number): string {
  if (value < 10 ** digits) return groupDigits(value);
  return value < LARGEST_COMPACT ? COMPACT.format(value) : value.toExponential(2).replace('+', '');
}

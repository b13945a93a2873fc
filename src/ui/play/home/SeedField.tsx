import type { ReactElement } from 'react';
import type { Seed } from '../../../engine/core/contract';
import { lengthOf, MAX_SEED_LENGTH } from '../../../engine/core/limits';
import { TextField } from '../../controls/TextField';

/** What to put in a `NewMatch`: nothing, for a random seed, if the field was left empty. */
export function typedSeed(text: string): Seed | undefined {
  return text.trim() || undefined;
}

export function SeedField({
  value,
  onChange,
}: {
  value: string;
  onChange: (text: string) => void;
}): ReactElement {
  const isTooLong = lengthOf(value.trim()) > MAX_SEED_LENGTH;
  return (
    <TextField
      label="Seed"
      placeholder="Random"
      hint="Any word. The same seed gives everyone the same game."
      error={isTooLong ? `A seed can have at most ${MAX_SEED_LENGTH} characters.` : null}
      value={value}
      onChange={onChange}
    />
  );
}

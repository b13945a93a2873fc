import { useStore } from 'zustand';
import { preferences } from '../../preferences';
import { isSmithOpen, profile } from '../../progress';
import type { SmithId } from '../../rules/content/smiths';
import type { Edition } from '../../rules/editions/edition';
import type { Setup } from '../../rules/setup';
import { useEdition } from '../use-edition';
/** The last choices for a run, as far as they are open. Until there is one, newcomers get the gentlest difficulty. */
export function chosenSetup(
  edition: Edition,
): Required<Pick<Setup, 'difficulty' | 'smith' | 'partner' | 'tier'>> {
  const { difficulty, smith, partner, tier } = preferences.getState();
  const earned = profile.getState();
  const orFounder = (id: SmithId): SmithId => (isSmithOpen(edition, id) ? id : 'founder');
  return {
    difficulty: difficulty ?? (earned.wins.length > 0 ? 'journeyman' : 'apprentice'),
    smith: orFounder(smith),
    partner: orFounder(partner),
    tier: Math.min(tier, earned.tier, edition.tiers.length),
  };
}

export function useChosenSetup(): ReturnType<typeof chosenSetup> {
  useStore(profile);
  useStore(preferences);
  return chosenSetup(useEdition());
}

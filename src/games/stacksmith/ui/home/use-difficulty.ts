import { useStore } from 'zustand';
import { preferences } from '../../preferences';
import { profile } from '../../profile';
import type { DifficultyId } from '../../rules/content/difficulties';

/** The difficulty chosen last. Until there is one, newcomers get the gentlest and winners the next. */
export function useDifficulty(): DifficultyId {
  const chosen = useStore(preferences, ({ difficulty }) => difficulty);
  const hasWon = useStore(profile, ({ wins }) => wins.length > 0);
  return chosen ?? (hasWon ? 'journeyman' : 'apprentice');
}

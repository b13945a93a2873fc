import { useStore } from 'zustand';
import { profile } from '../../progress';
import type { DifficultyId } from '../../rules/content/difficulties';
import { preferences } from '../preferences';

/** The difficulty chosen last. Until there is one, newcomers get the gentlest and winners the next. */
export function chosenDifficulty(): DifficultyId {
  return (
    preferences.getState().difficulty ?? (profile.getState().wins.length > 0 ? 'journeyman' : 'apprentice')
  );
}

export function useDifficulty(): DifficultyId {
  useStore(profile, ({ wins }) => wins.length);
  return useStore(preferences, chosenDifficulty);
}

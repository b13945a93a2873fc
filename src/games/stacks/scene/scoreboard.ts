import type { Vector3 } from 'three';
import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { TaskFacts } from '../rules/journey/tasks';

const CALLOUT_MS = 1500;

/** Words that rise from the board for a moment. */
export interface Callout {
  readonly id: number;
  readonly kind: 'points' | 'combo' | 'multiplier' | 'chain' | 'banner';
  readonly text: string;
  readonly detail?: string;
  readonly at: Vector3;
}

/** The numbers displayed, which move with each burst and not with the move as a whole. */
export interface Figures extends TaskFacts {
  readonly level: number;
  readonly levelScore: number;
}

export type Scoreboard = StoreApi<Figures & { readonly callouts: readonly Callout[] }>;

export function figuresOf({ scores, level, levelScore, stacks, tally, journey }: Figures): Figures {
  return { scores, level, levelScore, stacks, tally, journey };
}

export function createScoreboard(view: Figures): Scoreboard {
  return createStore(() => ({ ...figuresOf(view), callouts: [] as readonly Callout[] }));
}

let lastId = 0;

/** Banners and multipliers both take the middle of the board. */
function placeOf(kind: Callout['kind']): Callout['kind'] {
  return kind === 'multiplier' ? 'banner' : kind;
}

/** Points may pile up; any other kind replaces what was last in its place. */
export function callOut(scoreboard: Scoreboard, callout: Omit<Callout, 'id'>): void {
  const id = ++lastId;
  const stays = ({ kind }: Callout): boolean => kind === 'points' || placeOf(kind) !== placeOf(callout.kind);
  scoreboard.setState(({ callouts }) => ({ callouts: [...callouts.filter(stays), { ...callout, id }] }));
  setTimeout(() => {
    scoreboard.setState(({ callouts }) => ({ callouts: callouts.filter((other) => other.id !== id) }));
  }, CALLOUT_MS);
}

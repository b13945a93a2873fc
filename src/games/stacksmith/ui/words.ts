import type { Player } from '../../../engine/core/record';
import { SMITHS } from '../art/ingots';
import { WHOLE } from '../rules/bag';
import { ENEMIES } from '../rules/content/enemies';
import type { Site } from '../rules/state';
import { TICKS_PER_SECOND } from '../rules/time';

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function weightText(halves: number): string {
  const whole = Math.floor(halves / WHOLE);
  return halves % WHOLE === 0 ? String(whole) : `${whole || ''}½`;
}

export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function nameOfSite(site: Site): string {
  if (site.kind === 'fight') return ENEMIES[site.enemy].name;
  return site.kind === 'forge' ? 'Forge' : 'Vault';
}

export function smithName(players: readonly Player[], seat: number): string {
  return players[seat]?.name ?? SMITHS[seat]?.sign ?? '';
}

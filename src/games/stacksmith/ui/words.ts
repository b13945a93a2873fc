import type { Player } from '../../../engine/core/record';
import type { Match } from '../../../engine/match/match';
import { SMITHS } from '../art/ingots';
import type { Edition } from '../rules/editions/edition';
import { DRILL_NAMES } from '../rules/run/standing';
import type { Stats } from '../rules/run/stats';
import { seatsOf, type Setup } from '../rules/setup';
import type { Site } from '../rules/state';
import { WHOLE } from '../rules/well/bag';
import { TICKS_PER_SECOND } from '../rules/well/time';

export function percent(share: number): string {
  // A sixth character would not fit the column of odds.
  return share === 1 ? '100%' : `${(share * 100).toFixed(1)}%`;
}

export function weightText(halves: number): string {
  const whole = Math.floor(halves / WHOLE);
  return halves % WHOLE === 0 ? String(whole) : `${whole || ''}½`;
}

export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function nameOfSite(edition: Edition, site: Site): string {
  if (site.kind === 'fight') return edition.enemies[site.enemy].name;
  if (site.kind === 'bargain') return edition.bargains[site.id].name;
  return site.kind === 'forge' ? 'Forge' : 'Vault';
}

export function titleOf(edition: Edition, setup: Setup): string {
  if (setup.versus) return 'Versus';
  if (setup.mode) return DRILL_NAMES[setup.mode];
  if (setup.short) return 'Short game';
  const tier = setup.tier ? `, tier ${setup.tier}` : '';
  return `${edition.difficulties[setup.difficulty].name} ${seatsOf(setup) > 1 ? 'relay' : 'run'}${tier}`;
}

export function piecesASecond({ pieces, ticks }: Stats): string {
  return ((pieces * TICKS_PER_SECOND) / Math.max(1, ticks)).toFixed(2);
}

export function smithName(players: readonly Player[], seat: number): string {
  return players[seat]?.name ?? SMITHS[seat]?.sign ?? '';
}

/** A smith's name, or "You" for the one seat that is played from this screen. */
export function labelOfSeat({ info, seats }: Match, seat: number): string {
  return seats.length === 1 && seats[0] === seat ? 'You' : smithName(info.players, seat);
}

import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { BUILDINGS } from './content/buildings';
import type { BuildingId } from './content/buildings';
import type { Holdings, Place, Powers, VillageEvent } from './content/cards';
import { CLANS } from './content/clans';
import { EVENTS } from './content/events';
import { LANDMARKS, landmarksFor } from './content/places';
import type { LandmarkId } from './content/places';
import { NOTHING, plus } from './goods';
import type { Goods } from './goods';
import type { Clan, PlaceId, Table } from './schemas';
import { FEASTS, FIRST_LATE_ROUND, ROUNDS, ROW_TURNOVER, WORKERS } from './tuning';

// Questions about the table, which the rules, the bots and the screen all ask.

export function isLandmark(id: PlaceId): id is LandmarkId {
  return id in LANDMARKS;
}

export function placeOf(id: PlaceId): Place {
  const place = isLandmark(id) ? LANDMARKS[id] : BUILDINGS[id].venue?.place;
  if (!place) throw new Error(`${id} is not a place`);
  return place;
}

export function placesIn({ clans }: Table): PlaceId[] {
  const places: PlaceId[] = landmarksFor(clans.length);
  for (const { buildings } of clans) {
    for (const { id } of buildings) if (BUILDINGS[id].venue) places.push(id);
  }
  return places;
}

export function ownerOf({ clans }: Table, id: PlaceId): Seat | null {
  const seat = clans.findIndex(({ buildings }) => buildings.some((built) => built.id === id));
  return seat < 0 ? null : seat;
}

export function isTaken({ workers }: Table, id: PlaceId): boolean {
  return workers.some(({ place }) => place === id) && !placeOf(id).isAlwaysOpen;
}

export function workersLeft({ workers }: Table, seat: Seat): number {
  return WORKERS - workers.filter((worker) => worker.seat === seat).length;
}

export function eventOf({ events, round }: Table): VillageEvent {
  return EVENTS[itemAt(events, round - 1)];
}

export function holdingsOf({ goods, buildings, fullFeasts, visited }: Clan): Holdings {
  return {
    goods,
    buildings: buildings.map(({ id }) => BUILDINGS[id]),
    fullFeasts,
    placesVisited: visited.length,
  };
}

/** The clan's own, its buildings' and this round's. */
export function powersOf(table: Table, seat: Seat): Powers[] {
  const clan = itemAt(table.clans, seat);
  const powers: Powers[] = [CLANS[clan.id], eventOf(table).powers ?? {}];
  for (const { id } of clan.buildings) powers.push(BUILDINGS[id]);
  return powers;
}

export function totalOf(powers: readonly Powers[], effect: 'income' | 'discount' | 'afterBuilding'): Goods {
  let total = NOTHING;
  for (const power of powers) {
    const bundle = power[effect];
    if (bundle) total = plus(total, bundle);
  }
  return total;
}

/** The Food owed after a round: none unless it ends with a feast. */
export function billFor(powers: readonly Powers[], round: number): number {
  const relief = powers.reduce((total, { feastRelief = 0 }) => total + feastRelief, 0);
  return Math.max(0, (FEASTS[round] ?? 0) - relief);
}

export function nextFeastRound(round: number): number {
  return round in FEASTS || round >= ROUNDS ? round : nextFeastRound(round + 1);
}

/** The buildings that leave the row when this round ends. */
export function leavingRow({ row, round }: Table): BuildingId[] {
  return round < ROUNDS ? row.slice(0, ROW_TURNOVER) : [];
}

export function isLate({ round }: Table): boolean {
  return round >= FIRST_LATE_ROUND;
}

import { randomInt } from 'node:crypto';
import { range } from '../../engine/core/arrays';
import type { Seat } from '../../engine/core/contract';
import { firstIssue } from '../../engine/core/errors';
import { deny } from '../../engine/net/protocol';
import type { Denial } from '../../engine/net/protocol';
import { distinctName } from '../names';
import { newId } from '../secrets';
import type { Draft, Surroundings } from './draft';
import { startMatch } from './matches';
import { capacityOf, isPerson } from './table';
import type { Member, Table } from './table';

const BOT_NAMES = ['Cog', 'Sprocket', 'Pinion', 'Ratchet'];

const FULL = deny('illegal', 'This room is full.');
export const STARTED = deny('illegal', 'The game has already started.');

const REMOVED = deny('forbidden', 'The host has removed you from this room. You can still watch.');
export const MISMATCHED = deny('illegal', 'You cannot be seated in this room.');
const MAX_REMOVED = 100;

export type Newcomer = Pick<Member, 'name' | 'tokenHash' | 'bot' | 'profile' | 'blocked'>;

export function newMember(newcomer: Newcomer, others: readonly Member[]): Member {
  const taken = others.map(({ name }) => name);
  const name = distinctName(newcomer.name, taken);
  const standing = { role: null, hasStandIn: false, wantsRematch: false, hasLeft: false };
  return { ...newcomer, ...standing, id: newId(), name, joinedAt: Date.now() };
}

/** Whoever has been in the room longest, of those who have not gone. A quick match has no host. */
export function hostOf({ members, quickMode }: Table, { presence }: Surroundings): Member | null {
  if (quickMode !== null) return null;
  const people = members.filter(isPerson).toSorted((first, second) => first.joinedAt - second.joinedAt);
  return people.find((member) => presence.of(member) !== 'gone') ?? people[0] ?? null;
}

export function botsOfferedAt(
  { members, quickMode, status }: Table,
  { timings }: Surroundings,
): number | null {
  if (quickMode === null || status !== 'open') return null;
  return Math.min(...members.map(({ joinedAt }) => joinedAt)) + timings.botOffer;
}

function isFull({ table, around }: Draft): boolean {
  return table.members.length >= capacityOf(table, around.game.online);
}

function admit(draft: Draft, newcomer: Newcomer): Denial | null {
  const { members } = draft.table;
  return isFull(draft) ? FULL : draft.set({ members: [...members, newMember(newcomer, members)] });
}

/** Those whose role comes with a seat take it, and the others draw lots for the rest. */
function drawSeats({ table: { members }, around }: Draft): Member[] {
  const seatOf = ({ role }: Member): Seat =>
    around.game.online.roles.find(({ id }) => id === role)?.seat ?? members.length;
  const unseated = members.filter((member) => seatOf(member) >= members.length);
  return range(members.length).flatMap((seat) => {
    const chosen = members.find((member) => seatOf(member) === seat);
    return chosen ? [chosen] : unseated.splice(randomInt(unseated.length), 1);
  });
}

/** Nobody should be matched with someone who has stopped waiting. */
function dropAbsent(draft: Draft): void {
  const { presence, timings } = draft.around;
  draft.set({ members: draft.table.members.filter((member) => !presence.isAwayFor(member, timings.blip)) });
}

function identityOf({ profile, name }: Newcomer): string {
  return profile ?? `name:${name.toLowerCase()}`;
}

function avoids({ profile, blocked }: Newcomer, other: Newcomer): boolean {
  return other.profile !== null && (other.profile === profile || blocked.includes(other.profile));
}

export function join(draft: Draft, newcomer: Newcomer): Denial | null {
  if (draft.table.status !== 'open') return STARTED;
  if (draft.table.removed.includes(identityOf(newcomer))) return REMOVED;
  if (draft.table.quickMode === null) return admit(draft, newcomer);
  dropAbsent(draft);
  if (draft.table.members.some((member) => avoids(member, newcomer) || avoids(newcomer, member))) {
    return MISMATCHED;
  }
  return admit(draft, newcomer) ?? (isFull(draft) ? startMatch(draft, drawSeats(draft)) : null);
}

export function addBot(draft: Draft, bot: string): Denial | null {
  const { online } = draft.around.game;
  const listed = online.bots.find(({ id }) => id === bot);
  if (!listed && bot !== online.standIn) return deny('malformed', 'There is no such bot in this game.');
  const isFree = (name: string): boolean => draft.table.members.every((member) => member.name !== name);
  const name = listed?.name ?? BOT_NAMES.find(isFree) ?? 'Bot';
  return admit(draft, { name, tokenHash: null, bot, profile: null, blocked: [] });
}

export function remove(draft: Draft, seat: Seat): Denial | null {
  if (seat < 0) return deny('stale', 'That player is no longer in the room.');
  const members = draft.table.members.toSpliced(seat, 1);
  return draft.set({ members, status: members.some(isPerson) ? 'open' : 'closed' });
}

/** The host's removal, after which that person cannot take a seat again. */
export function expel(draft: Draft, seat: Seat, host: Seat): Denial | null {
  const member = draft.table.members[seat];
  if (member && isPerson(member) && seat !== host) {
    draft.set({ removed: [...draft.table.removed, identityOf(member)].slice(-MAX_REMOVED) });
  }
  return remove(draft, seat);
}

export function setOptions(draft: Draft, fields: unknown): Denial | null {
  const parsed = draft.around.game.online.options.safeParse(fields);
  if (parsed.success) return draft.set({ options: parsed.data });
  return deny('malformed', `Those options are not possible (${firstIssue(parsed.error)}).`);
}

export function chooseRole(draft: Draft, seat: Seat, role: string | null): Denial | null {
  if (role === null) return draft.setMember(seat, { role });
  const wanted = draft.around.game.online.roles.find(({ id }) => id === role);
  if (!wanted) return deny('malformed', 'There is no such choice in this game.');
  const holder = draft.table.members.find((member, index) => member.role === role && index !== seat);
  return holder
    ? deny('illegal', `${holder.name} has chosen ${wanted.label}.`)
    : draft.setMember(seat, { role });
}

export function start(draft: Draft): Denial | null {
  const { minSeats } = draft.around.game.online;
  if (draft.table.members.length >= minSeats) return startMatch(draft, drawSeats(draft));
  return deny('illegal', `This game needs ${minSeats} players. Invite someone, or add a bot.`);
}

/** Ends the wait of a quick match, by giving its empty seats to bots. */
export function startWithBots(draft: Draft): Denial | null {
  if (Date.now() < (botsOfferedAt(draft.table, draft.around) ?? 0)) {
    return deny('illegal', 'Someone may still come. Bots are offered shortly.');
  }
  dropAbsent(draft);
  while (!isFull(draft)) addBot(draft, draft.around.game.online.standIn);
  return start(draft);
}

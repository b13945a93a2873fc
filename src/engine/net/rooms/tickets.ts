import * as z from 'zod';
import { storedValue } from '../../storage/stored-value';
import type { Ticket } from './protocol';

const heldSchema = z.object({
  code: z.string(),
  token: z.string(),
  game: z.string(),
  /** The id that the room gave this player, once it has been entered. */
  player: z.string().nullable(),
  /** The last match whose record was copied into the saved games. */
  saved: z.string().nullable(),
  isOver: z.boolean(),
  /** The mode of the quick match that it waits for, until that starts. */
  queue: z.string().nullable().default(null),
});

export type HeldTicket = z.infer<typeof heldSchema>;

/** This browser's online name, and its tickets to rooms, the latest first. */
export const tickets = storedValue(
  'online',
  z.object({ name: z.string().default(''), tickets: z.array(heldSchema).default([]) }),
);

/** What someone is called who has not given a name. */
export const GUEST_NAME = `Guest ${Math.floor(100 + Math.random() * 900)}`;

/** The name to go by. A guest's is kept from its first use, so that it does not change with each visit. */
export function playerName(): string {
  if (tickets.getState().name.trim() === '') tickets.update({ name: GUEST_NAME });
  return tickets.getState().name.trim();
}

export function ticketFor(code: string): HeldTicket | undefined {
  return tickets.getState().tickets.find((held) => held.code === code);
}

export function keepTicket(game: string, { code, token }: Ticket, queue: string | null = null): void {
  const held = { code, token, game, player: null, saved: null, isOver: false, queue };
  tickets.update(({ tickets }) => ({ tickets: [held, ...tickets.filter((other) => other.code !== code)] }));
}

export function amendTicket(code: string, fields: Partial<HeldTicket>): void {
  tickets.update(({ tickets }) => ({
    tickets: tickets.map((held) => (held.code === code ? { ...held, ...fields } : held)),
  }));
}

export function discardTicket(code: string): void {
  tickets.update(({ tickets }) => ({ tickets: tickets.filter((held) => held.code !== code) }));
}

import { useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../engine/core/errors';
import { clip, MAX_NAME_LENGTH } from '../../engine/core/limits';
import { ApiError } from '../../engine/net/http';
import type { Ticket } from '../../engine/net/protocol';
import { GUEST_NAME, keepTicket, playerName, wallet } from '../../engine/net/tickets';
import { sayRefused } from '../feedback/notify';
import { goTo, paths } from '../routes';

export interface Entrance {
  /** The props of the field for the player's name. */
  readonly nameField: {
    readonly label: string;
    readonly value: string;
    readonly placeholder: string;
    readonly error: string | null;
    readonly onChange: (name: string) => void;
  };
  readonly isBusy: boolean;
  /** Asks the server for a seat under that name, and goes to its room. */
  readonly enter: (request: (name: string) => Promise<Ticket>) => void;
}

export function useEntrance(game: string): Entrance {
  const { name } = useStore(wallet);
  const [error, setError] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);

  function onChange(text: string): void {
    setError(null);
    wallet.update({ name: clip(text, MAX_NAME_LENGTH) });
  }

  async function enter(request: (name: string) => Promise<Ticket>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      const ticket = await request(playerName());
      keepTicket(game, ticket);
      goTo(paths.room(game, ticket.code));
    } catch (failure) {
      // The name is all that the player has typed.
      if (failure instanceof ApiError && failure.kind === 'malformed') setError(failure.message);
      sayRefused(messageOf(failure));
    }
    setBusy(false);
  }

  return {
    nameField: { label: 'Your name', value: name, placeholder: GUEST_NAME, error, onChange },
    isBusy,
    enter: (request) => void enter(request),
  };
}

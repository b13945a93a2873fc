import { useState } from 'react';
import { useStore } from 'zustand';
import { account, asProfile } from '../../engine/career/account';
import { messageOf } from '../../engine/core/errors';
import { clip, MAX_NAME_LENGTH } from '../../engine/core/limits';
import { ApiError } from '../../engine/net/http';
import { Api } from '../../engine/net/rooms/api';
import { MAX_BLOCKED } from '../../engine/net/rooms/protocol';
import type { Ticket } from '../../engine/net/rooms/protocol';
import { keepTicket, playerName, tickets } from '../../engine/net/rooms/tickets';
import { sayRefused } from '../feedback/notify';
import { goToFromHere, paths } from '../routes';
import { SITE } from '../site';

type SeatRequest = (api: Api, name: string) => Promise<Ticket>;

export interface JoinRoom {
  /** The props of the field for the player's name. */
  readonly nameField: {
    readonly label: string;
    readonly value: string;
    readonly placeholder: string;
    readonly error: string | null;
    readonly onChange: (name: string) => void;
  };
  /** The `control` of the request that is waiting for its answer, or null. */
  readonly busy: string | null;
  /** Asks the server for a seat under that name, and goes to its room. */
  readonly enter: (control: string, request: SeatRequest) => void;
  /** The mode names its control. */
  readonly joinQueue: (mode: string) => void;
}

/** A seat is taken as the player's profile, so that others can report or block it. Failing that, it is still taken. */
async function signedApi(): Promise<Api> {
  await asProfile(SITE, () => Promise.resolve()).catch(() => undefined);
  return new Api(SITE, account.getState().key);
}

/** Takes a seat, keeps its ticket, and resolves to the path of its room. */
async function takeSeat(game: string, request: SeatRequest, queue: string | null = null): Promise<string> {
  const ticket = await request(await signedApi(), playerName());
  keepTicket(game, ticket, queue);
  return paths.room(game, ticket.code);
}

export function takeQuickSeat(game: string, mode: string): Promise<string> {
  const blocked = account.getState().blocked.slice(-MAX_BLOCKED);
  return takeSeat(game, (api, name) => api.quickMatch({ game, name, mode, blocked }), mode);
}

export function useJoinRoom(game: string): JoinRoom {
  const { name } = useStore(tickets);
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState<string | null>(null);

  function onChange(text: string): void {
    setError(null);
    tickets.update({ name: clip(text, MAX_NAME_LENGTH) });
  }

  async function enter(control: string, findRoom: () => Promise<string>): Promise<void> {
    if (busy !== null) return;
    setBusy(control);
    try {
      const goOn = goToFromHere();
      goOn(await findRoom());
    } catch (failure) {
      // The name is all that the player has typed.
      if (failure instanceof ApiError && failure.kind === 'malformed') setError(failure.message);
      sayRefused(messageOf(failure));
    }
    setBusy(null);
  }

  return {
    nameField: { label: 'Your name', value: name, placeholder: 'Guest', error, onChange },
    busy,
    enter: (control, request) => void enter(control, () => takeSeat(game, request)),
    joinQueue: (mode) => void enter(mode, () => takeQuickSeat(game, mode)),
  };
}

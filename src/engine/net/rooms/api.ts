import { callApi } from '../http';
import type { Requests } from './messages';
import type { RoomSummary, RoomView, ServerInfo, Ticket } from './protocol';

/** The HTTP routes of rooms. Each method rejects with an ApiError. */
export class Api {
  /** `site` is the address of the arcade's page, which may be in a sub-folder. `key` is a profile's secret. */
  constructor(
    readonly site: string,
    private readonly key: string | null = null,
  ) {}

  server(): Promise<ServerInfo> {
    return this.call('server');
  }

  async browse(game: string): Promise<RoomView[]> {
    return (await this.call<{ rooms: RoomView[] }>(`rooms?${new URLSearchParams({ game })}`)).rooms;
  }

  create(request: Requests['create']): Promise<Ticket> {
    return this.call('rooms', request);
  }

  quickMatch(request: Requests['quickMatch']): Promise<Ticket> {
    return this.call('quick-match', request);
  }

  room(code: string): Promise<RoomSummary> {
    return this.call(`rooms/${encodeURIComponent(code)}`);
  }

  /** For each ticket, its room, or null if it no longer holds a seat. */
  async myRooms(held: readonly Ticket[]): Promise<(RoomSummary | null)[]> {
    const tickets = held.map(({ code, token }) => ({ code, token }));
    return (await this.call<{ rooms: (RoomSummary | null)[] }>('my-rooms', { tickets })).rooms;
  }

  join(code: string, name: string): Promise<Ticket> {
    return this.call(`rooms/${encodeURIComponent(code)}/players`, { name });
  }

  /** Unchecked: pass it to `readRecord`. */
  record(code: string): Promise<unknown> {
    return this.call(`rooms/${encodeURIComponent(code)}/record`);
  }

  private call<Answer>(route: string, body?: object): Promise<Answer> {
    return callApi(this.site, route, { body, key: this.key });
  }
}

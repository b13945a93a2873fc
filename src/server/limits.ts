/** What each server allows. The limits on an address leave room for a classroom of 60 behind one. */
export const LIMITS = {
  /** Rooms created and seats taken by an address in a minute. */
  seats: 300,
  /** Codes that name no room, tried by an address in a minute. */
  misses: 100,
  /** Requests without a key, and entries to rooms without a token, from an address in a minute. */
  requests: 6000,
  /** Profiles registered by an address in a minute. */
  profiles: 120,
  /** Open sockets of an address. */
  sockets: 600,
  /** Requests with one profile's key in a minute. */
  profileRequests: 1200,
  /** Seeds asked for and records sent by a profile in a minute. */
  entries: 20,
  /** The space for the replays of all leaderboards. */
  replayMegabytes: 1000,
};

export type Limits = Readonly<typeof LIMITS>;

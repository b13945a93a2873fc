export interface Ingot {
  readonly colour: string;
  /** A path to stroke, in a box of 24, so that no shape is told by colour alone. */
  readonly stamp: string;
  readonly isRimmed?: boolean;
}

/** Apart from the rest, because the launcher's cover loads only these. */
export const STARTING_INGOTS = {
  I: { colour: '#eeb63f', stamp: 'M12 7v10M8.5 7h7M8.5 17h7' },
  O: { colour: '#3fb59b', stamp: 'M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0' },
  T: { colour: '#e6733c', stamp: 'M12 7l5 9H7z' },
  S: { colour: '#6c9ddb', stamp: 'M7 14q2.5-7 5-2t5-2' },
  Z: { colour: '#a3b94e', stamp: 'M13.5 6.5L9 12h6l-4.5 5.5' },
  J: { colour: '#e4839a', stamp: 'M12 6.5l5 5.5-5 5.5L7 12z' },
  L: { colour: '#c5ccd6', stamp: 'M8 8h8v8H8z' },
} satisfies Record<string, Ingot>;

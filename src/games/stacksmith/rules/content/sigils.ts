import { keysOf } from '../../../../engine/core/arrays';
import type { CurseId } from './curses';
import type { Lock } from './effect';

/** Drafted in versus. It sends its curse, at no cost, whenever its owner makes one kind of clear. */
export interface Sigil {
  /** Completes "Sent when you…". */
  readonly when: string;
  readonly power: number;
  /** Its owner's board shows the heat line. */
  readonly usesHeat?: boolean;
  isSent(lock: Lock): boolean;
}

const TABLE = {
  slagTide: { when: 'clear 3 or more lines', power: 1, isSent: ({ lines }) => lines >= 3 },
  lid: { when: 'clear 3 or more lines', power: 1, isSent: ({ lines }) => lines >= 3 },
  spike: { when: 'clear exactly 2 lines', power: 1, isSent: ({ lines }) => lines === 2 },
  smoke: { when: 'clear exactly 2 lines', power: 1, isSent: ({ lines }) => lines === 2 },
  cork: { when: 'reach a combo of 2', power: 1, isSent: ({ combo }) => combo === 2 },
  counterfeit: { when: 'reach a combo of 2', power: 1, isSent: ({ combo }) => combo === 2 },
  shear: { when: 'clear with a spin', power: 2, isSent: ({ isSpin, lines }) => isSpin && lines > 0 },
  rust: { when: 'clear with a spin', power: 2, isSent: ({ isSpin, lines }) => isSpin && lines > 0 },
  mirror: {
    when: 'clear 2 or more lines with junk in them',
    power: 1,
    isSent: ({ lines, junk }) => lines >= 2 && junk > 0,
  },
  cinderRain: {
    when: 'clear 2 or more lines above the heat line',
    power: 1,
    usesHeat: true,
    isSent: ({ hotLines }) => hotLines >= 2,
  },
  leadFoot: {
    when: 'clear 2 or more lines above the heat line',
    power: 1,
    usesHeat: true,
    isSent: ({ hotLines }) => hotLines >= 2,
  },
} satisfies Partial<Record<CurseId, Sigil>>;

/** A sigil goes by the name of its curse. */
export type SigilId = keyof typeof TABLE;
export const SIGILS: Readonly<Record<SigilId, Sigil>> = TABLE;
export const SIGIL_IDS = keysOf(SIGILS);

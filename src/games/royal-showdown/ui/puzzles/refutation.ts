import type { Assessment } from '../../bots/analyst';
import { judge } from '../../review/judgement';
import type { Setting } from '../../review/judgement';
import { playedOut } from '../../review/material-won';
import { isFault } from '../../review/verdicts';
import type { Ply } from '../../rules/types';

interface Refutation {
  readonly reply?: Ply;
  readonly remark: string;
}

/** A move that is not the solution, and what the engine makes of it. */
export interface Try {
  readonly ply: Ply;
  readonly refutation?: Refutation;
}

export function refutationOf(setting: Setting, assessment: Assessment): Refutation {
  const { verdict, remark } = judge(setting, assessment);
  const [, reply] = playedOut(setting.fen, assessment.played.moves);
  return { reply, remark: isFault(verdict) ? remark : 'There is a stronger move.' };
}

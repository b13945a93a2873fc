import { playSound } from '../../../../engine/audio/mixer';
import type { Ply } from '../../rules/types';
import { CAPTURE, CASTLE, CHECK, MOVE, PROMOTE } from '../../scene/sounds';
import { preferences } from '../preferences';

const PITCH_SPREAD = 1.5;

export function soundPly({ san, captured, promotion }: Ply): void {
  const { moveSounds, captureSounds, checkAlert } = preferences.getState();
  // No two pieces land quite alike.
  const pitch = (Math.random() - 0.5) * PITCH_SPREAD;
  if (captured && captureSounds) playSound(CAPTURE, { pitch });
  if (!captured && moveSounds) playSound(san.startsWith('O') ? CASTLE : MOVE, { pitch });
  if (promotion && moveSounds) playSound(PROMOTE, { delay: 0.08 });
  if (/[+#]$/.test(san) && checkAlert) playSound(CHECK, { delay: 0.1 });
}

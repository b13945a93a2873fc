import { makeCombo } from '../goals';
import type { Scenario } from '../scenario';

export const TUTORIAL: Scenario = {
  name: 'Tutorial',
  goal: makeCombo(2),
  board: '. . . | . 0000 . . | . . . 2222222 . | . 11111111 . . | . . .',
  deal: '000 000 22211',
  script: [5, 1, 9],
};

import type { ShortGame } from '../../journey/level';

/** Each board has 23 to 26 cells, all joined, so that whatever is added leaves room to play. */
export const SHORT_GAME: ShortGame = {
  colours: 5,
  layers: [2, 3],
  wilds: 0.08,
  bombs: 0.04,
  stacks: 36,
  boards: [
    '---- -...- ...... ....... ...... -...- ----',
    '-..- ..... -....- --...-- -....- ..... -..-',
    '-..- -...- ...... -..-..- ...... -...- -..-',
    '---- ..... -....- ...-... -....- ..... ----',
    '..-- ....- .....- -.....- -..... ---.. ----',
    '-..- -...- -....- -.....- -....- -...- -..-',
    '--.. --... --.... -.....- ....-- ...-- ..--',
    '..-- ....- -....- --....- -....- ....- ..--',
  ],
  obstacles: ['cccC', 'iii', '2346', 'RBY', 'xx##', 'cix', 'G3c', 'xCC'],
  prefilled: 'sstt',
};

import { blasts, blue, bursts, chain, clear, orange, red, score, world } from './design';

/** Bombs, on the board and then in the deal. */
// prettier-ignore
export const VOLCANO = world({ colours: 6, layers: [2, 4] }, [
  ['Short Fuse', '.x. .... x.t.x .... .x.', [clear('bomb'), bursts(6)], { colours: 5, teaches: 'bomb' }],
  ['The Quarry', '---- -#.#- .x..x. ...t... .x..x. -#.#- ----', [clear('stone'), score(1800)]],
  ['Powder Trail', '..-- .x.-- -.x..- --.x.-- -..x.- --.x. --..', [score(2600)]],
  ['Fire and Ice', '-..- -.i.- -x..x- -..i..- -x..x- -.i.- -..-', [clear('ice'), red(10), score(2000)]],
  ['The Crater', '-..- .x.x. -.--.- -x---x- -.--.- .x.x. -..-', [clear('bomb'), score(1700)]],
  ['Ember Beach', '-..- ..x.. -....- --.t.-- -....- ..x.. -..-', [red(20), orange(20)], { wilds: 0.2 }],
  ['Supply Drop', 'C.c .x.. ..... ..x. c.C', [clear('crate'), score(2200)]],
  ['Obsidian', '---- .?#?. -.x..- -#...#- -..x.- .?#?. ----', [clear('hidden'), score(2100)]],
  ['Lava Tubes', '.s.. -.x.- --..-- ---3--- --..-- -.x.- ..s.', [chain(5), score(2000)], { colours: 5 }],
  ['The Vault', '-R.- ..x.. -.C..- -B.x.Y- -..C.- ..x.. -.G-', [clear('crate'), clear('lock'), score(2400)]],
  ['Hot Potato', '... .s.. s...s ..s. ...', [blasts(6)], { bombs: 0.25, teaches: 'dealtBomb' }],
  ['Demolition', '---- -.#.- ...... .#...#. ...... -.#.- ----', [clear('stone'), score(2200)], { bombs: 0.25 }],
  ['Ash Cloud', '-..- -.s.- -....- -.s.s.- -....- -.s.- -..-', [score(2600)], { bombs: 0.15, hidden: 0.25 }],
  ['Basalt Steps', '--#. --... --.#.. -.....- ..#.-- ...-- .#--', [clear('stone'), score(2200)], { bombs: 0.25 }],
  ['Brimstone', '-s- .... .i.i. .... -s-', [blasts(4), score(2200)], { bombs: 0.2 }],
  ['Fireworks', '-..- -.t.- ..s... -..x..- ...s.. -.t.- -..-', [score(3000)], { bombs: 0.2, wilds: 0.15 }],
  ['The Forge Gate', '-46- ..... -.c..- --.x.-- -..c.- ..... -57-', [clear('gate'), blasts(3)], { bombs: 0.15 }],
  ['Magma Islands', '-..- ..x.. -....- ------- -....- ..x.. -..-', [blue(10), orange(10), score(2300)], { bombs: 0.15 }],
  ['Dragon’s Hoard', '---- .C.C. -....- -i.#.i- -....- .C.C. ----', [clear('crate'), clear('ice')], { bombs: 0.15 }],
  ['Eruption', '---. --.#. -..x.. .#.x.#. -..x.. --.#. ---.', [clear('stone'), score(2400)], { bombs: 0.2 }],
]);

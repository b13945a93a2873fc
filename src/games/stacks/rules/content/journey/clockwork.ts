import {
  blasts,
  blue,
  bursts,
  chain,
  clear,
  combo,
  orange,
  purple,
  red,
  score,
  world,
  yellow,
} from './design';

/** Rings that turn, with everything that came before. */
// prettier-ignore
export const CLOCKWORK = world({ colours: 6, layers: [2, 4] }, [
  ['Tick', '... .t.. ...s. .s.. ...', [bursts(10)], { colours: 5, rings: [1], teaches: 'ring' }],
  ['Tock', 's.s .... t...t .... s.s', [red(10), score(2100)], { rings: [2] }],
  ['The Carousel', '-..- -...- -.c..- -..#c.- -.c..- -...- -..-', [clear('crate'), score(1600)], { rings: [1] }],
  ['Escapement', '---- .i.i. -....- -..t..- -....- .i.i. ----', [clear('ice'), score(2000)], { rings: [1] }],
  ['Mainspring', '-..- -.s.- -.--.- -s---s- -.--.- -.s.- -..-', [score(1900)], { colours: 5, rings: [2] }],
  ['Music Box', '-..- -...- ..s... -..-..- ...s.. -...- -..-', [yellow(20), purple(20), score(1800)], { rings: [1], wilds: 0.25 }],
  ['Combination Lock', '---- -R.B- ...... -Y.s.G- ...... -P..- ----', [clear('lock'), score(2100)], { rings: [2] }],
  ['Cuckoo', '?.? .... ..x.. .... ?.?', [clear('hidden'), score(2200)], { rings: [2] }],
  ['The Pendulum', '---- ----- .s..3. ...t..5 .s..4. ----- ----', [chain(6), score(1900)], { rings: [1] }],
  ['Time Bomb', '-#.- -...- -.x..- -#..x#- -.x..- -...- -.#-', [blasts(3), score(2500)], { rings: [1], bombs: 0.15 }],
  ['Gears', 's.. ..t. .s... .... ..s', [score(2400)], { colours: 5, rings: [1, 2], teaches: 'twoRings' }],
  ['The Orrery', '-..- -.s.- -....- -.t#t.- -....- -.s.- -..-', [blue(10), orange(10), score(2200)], { rings: [1, 2] }],
  ['Frozen Hours', '.i. .... i.t.i .... .i.', [clear('ice'), score(2300)], { rings: [1, 2] }],
  ['Airship Dock', '-cc- -...- -....- -..4..- -....- -...- -cc-', [clear('crate'), score(1900)], { rings: [2], wilds: 0.1 }],
  ['The Astrolabe', '---- -Y.?- -....- -c.-.c- -....- -?.P- ----', [clear('crate'), clear('lock'), score(2200)], { rings: [1, 2] }],
  ['Chimes', '---- -...- ..s... ..t.t.. ...s.. -...- ----', [combo(2), score(2200)], { rings: [1], wilds: 0.2 }],
  ['Leap Second', '-35- -...- -.?..- -..x..- -..?.- -...- -68-', [clear('gate'), score(2200)], { rings: [1, 2], hidden: 0.2 }],
  ['The Great Wheel', '.s.. ..... s.--.s .c---c. s.--.s ..... ..s.', [purple(20), score(2300)], { rings: [2, 3] }],
  ['Eleventh Hour', '-..- -.C.- -i...- -..#..- -...i- -.C.- -..-', [clear('crate'), clear('ice'), score(2200)], { rings: [1, 2], bombs: 0.1 }],
  ['Midnight', '-R.- -.c.- .?..i. -..x..- .i..?. -.c.- -.B-', [clear('crate'), clear('ice'), score(3000)], { rings: [1, 2], wilds: 0.1, bombs: 0.1 }],
]);

import { blue, bursts, chain, clear, combo, green, purple, red, score, world, yellow } from './design';

/** Shaped boards and every kind of task, and then crates and stones. */
// prettier-ignore
export const MEADOW = world({ colours: 4, layers: [1, 3] }, [
  ['First Light', '... .t.. ..... ..t. .t.', [bursts(10)], { colours: 3 }],
  ['Poppies', '-.- .... .t.t. .... -.-', [red(40)], { colours: 3 }],
  ['The Pond', '.s. .... t.-.t .... .s.', [blue(30), green(30)]],
  ['Daisy Chain', 's.s .... .s.s. .... s.s', [chain(4), bursts(11)], { layers: [2, 3] }],
  ['The Long Field', '-..- -.s.- -....- --.t.-- -....- -.s.- -..-', [score(2000)], { teaches: 'limit' }],
  ['Market Day', '... .c.c ..t.. c.c. ...', [clear('crate'), bursts(10)], { colours: 3, teaches: 'crate' }],
  ['Haystacks', '---- -.c.- ..s... .c.c.c. ...s.. -.c.- ----', [clear('crate'), blue(30)]],
  ['Buttercups', '-..- ..... -.cc.- ---.--- -.cc.- ..... -..-', [yellow(40)]],
  ['Two Birds', 't.t .... .s.s. .... t.t', [combo(2), bursts(12)], { layers: [2, 3] }],
  ['The Barn', 'c.c .... c.s.c .... c.c', [clear('crate'), score(1700)]],
  ['Sweetheart', '..-- .s..- -....- --.t..- -....- .s..- ..--', [red(40)], { colours: 3, layers: [2, 3] }],
  ['Stout Timber', '... .... .C.C. .... ...', [clear('crate'), bursts(9)]],
  ['The Stile', '.s.. -...- --..-- ---c--- --..-- -...- ..s.', [green(30), yellow(30)]],
  ['Orchard Rows', '---- ..... -c..c- -..c..- -c..c- ..... ----', [clear('crate'), green(30)]],
  ['Bramble Patch', '-s- .c.. s.C.s ..c. -s-', [clear('crate'), score(1500)], { layers: [2, 3] }],
  ['Standing Stones', '... .#.. ...#. .#.. ...', [bursts(10)], { teaches: 'stone' }],
  ['Sheepfold', '-..- -.#.- -.cc.- -#.s.#- -.cc.- -.#.- -..-', [clear('crate'), score(1600)]],
  ['Bluebell Wood', '--.. --.s. --.#.. -..t..- ..#.-- .s.-- ..--', [blue(30), purple(20)], { colours: 5 }],
  ['Mill Race', '---- ----- .s..s. ...#... .s..s. ----- ----', [chain(4), score(1600)], { layers: [2, 3] }],
  ['Harvest Home', '-c.- ..... -.C.#- -s...s- -#.C.- ..... -.c-', [clear('crate'), score(2000)], { layers: [2, 3] }],
]);

import type { Drawing } from '../Picture';

export const clockwork = {
  echo: ['brass M5 20l13-8v24L5 28z', '-teal M24 18q5 6 0 12M31 13q9 11 0 22M38 8q13 16 0 32'],
  tuningFork: [
    '=steel M17 6v16a7 7 0 0 0 14 0V6M24 29v13',
    '-violet M10 9q-3 6 0 12M38 9q3 6 0 12',
    'brass o24,42,3',
  ],
  metronome: ['wood M19 6h10l9 36H10z', 'paper M21 11h6l4 20H17z', '-ink M24 33L35 9', 'brass o32,16,3'],
  understudy: [
    'red M4 5h40v7Q30 14 4 42z',
    'paper M24 20h18v10a9 11 0 0 1-18 0z',
    '-ink M28 27h3M35 27h3M29 33q4 4 8 0',
  ],
  goBetween: [
    'teal o9,30,6',
    'violet o39,30,6',
    '=brass M9 22Q24 2 39 22',
    'red M24 40l-6-7a3.5 3.5 0 0 1 6-3 3.5 3.5 0 0 1 6 3z',
  ],
  retort: [
    'ice M22 14l21 9-1 4-17-4a11 11 0 1 1-3-9z',
    'teal M6 26h19a10 10 0 0 1-19 0z',
    'violet M42 31q5 8 0 9t0-9z',
  ],
  flywheel: ['steel o24,24,19', 'paper o24,24,13', '=steel M24 11v26M11 24h26', 'brass o24,24,5'],
  emptyJar: [
    'ice M15 12h18l4 6v21a4 4 0 0 1-4 4H15a4 4 0 0 1-4-4V18z',
    'wood b14,6,20,6',
    '-paper M16 21v14',
  ],
  gilder: ['yellow M5 22l17-5 5 20-17 6z', '=wood M43 5L31 20', 'brown M29 18l6 5q-3 9-13 8 5-4 7-13z'],
  carbonPaper: [
    'paper b15,12,26,31',
    'violet b11,8,26,31',
    'paper b7,4,26,31',
    '-ink M12 12h16M12 19h16M12 26h9',
  ],
  leech: [
    'green M6 38Q4 20 20 20q8 0 9-7 2-8 10-6 7 4 2 11-4 14-18 14-9 0-10 7-3 5-7-1z',
    'red o37,12,3',
    '-ink M13 24l4 8M22 20l3 11M29 16l7 10',
  ],
  guildHall: [
    'stone b7,38,34,5',
    'paper b11,19,5,19',
    'paper b32,19,5,19',
    'brown b20,24,8,14',
    'red M4 19L24 5l20 14z',
  ],
  ragAndBone: [
    'sand M10 42Q3 26 19 17l-3-7h16l-3 7q16 9 9 25z',
    '=paper M17 35l14-9',
    'paper o16,35,3',
    'paper o32,26,3',
    '-ink M19 17h10',
  ],
  baton: ['red M7 34L33 7l8 8-26 27z', 'paper M16 25l8-9 8 8-8 9z', '-brass M4 22l8-8M28 44l8-8'],
  lastWord: ['paper M6 8h36v24H22l-10 10V32H6z', '=red M24 13v8', 'red o24,27,2'],
  incubator: [
    'ice M8 38V24a16 17 0 0 1 32 0v14z',
    'paper M24 17q8 4 8 14a8 7 0 0 1-16 0q0-10 8-14z',
    'wood b5,38,38,5',
    'orange o24,6,3',
  ],
  doppelganger: [
    'violet M22 42q0-15 11-15t11 15z',
    'violet o33,18,7',
    'paper M4 42q0-15 11-15t11 15z',
    'paper o15,18,7',
  ],
  cuckoo: [
    'wood b11,18,26,22',
    'brown M6 20L24 4l18 16z',
    'paper o24,31,7',
    'yellow o24,17,4',
    '-ink M24 27v4l3 2M19 40v5M29 40v3',
  ],
  encore: [
    '=green M24 26v17',
    'green M24 38q10-1 12-9-10 0-12 9z',
    'red o24,16,11',
    '-ink M19 16a5 5 0 1 1 5 5 3 3 0 0 1 0-6',
  ],
  hallOfMirrors: [
    'brass b4,4,40,40',
    'ice b8,8,32,32',
    'brass b13,13,22,22',
    'ice b16,16,16,16',
    'brass b20,20,8,8',
  ],
} satisfies Record<string, Drawing>;

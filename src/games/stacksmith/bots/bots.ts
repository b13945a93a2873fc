import { bestBy } from '../../../engine/core/arrays';
import type { Bot, Bots } from '../../../engine/core/bot';
import { WIDTH } from '../rules/board';
import type { Stacksmith } from '../rules/game';
import { CURSE_BONUS } from '../rules/pressure';
import { buildFor, optionsAt } from './drafting';
import { choosePlacement, keysForChoice } from './playing';

/** The stalling plan dawdles at this share of its pace until it has survived all the curses that pay. */
const STALLING_PACE = 0.4;

const greedy: Bot<Stacksmith> = {
  choose({ view, rng }) {
    const { phase, setup } = view;
    if (phase.kind !== 'fight') return bestBy(rng.shuffled(optionsAt(view)), ({ worth }) => worth).decision;
    const isStalling = setup.plan === 'stall' && phase.casts < CURSE_BONUS.most;
    const pace = setup.pace * (isStalling ? STALLING_PACE : 1);
    return keysForChoice(view, phase, choosePlacement(view, phase, buildFor(view)), pace, rng);
  },
};

const random: Bot<Stacksmith> = {
  choose({ view, rng }) {
    const { phase, setup } = view;
    if (phase.kind !== 'fight') return rng.pick(optionsAt(view)).decision;
    const placement = { turn: rng.between(0, 3), x: rng.between(-1, WIDTH - 2), rating: 0 };
    return keysForChoice(view, phase, { holds: false, piece: phase.piece, placement }, setup.pace, rng);
  },
};

export const bots: Bots<Stacksmith> = { random, greedy };

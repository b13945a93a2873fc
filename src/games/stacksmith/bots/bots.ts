import { bestBy } from '../../../engine/core/arrays';
import type { Bot, Bots } from '../../../engine/core/bot';
import type { Seat } from '../../../engine/core/contract';
import type { Rng } from '../../../engine/core/rng';
import { editionOf } from '../rules/editions';
import { gravityOf } from '../rules/fight/pressure';
import { isDuel } from '../rules/game';
import type { Stacksmith } from '../rules/game';
import { unreadySeats } from '../rules/run/readiness';
import type { Fight, Table } from '../rules/state';
import { WIDTH } from '../rules/well/board';
import type { Keys } from '../rules/well/keys';
import { buildFor, optionsAt } from './drafting';
import type { Option } from './drafting';
import { draftOptions, keysOnBoard } from './duelling';
import { choosePlacement, keysForChoice } from './playing';
import type { Placer } from './playing';

/** The stalling build plays at this share of its pace until it has survived all the curses that pay. */
const STALLING_PACE = 0.4;

interface Mind {
  readonly place: Placer;
  pick(options: readonly Option[], rng: Rng): Option;
}

function keysInFight(table: Table, fight: Fight, place: Placer, rng: Rng): Keys {
  const { setup, run } = table;
  const isStalling = setup.plan === 'stall' && fight.casts < editionOf(table).tuning.curseBonus.most;
  const pace = setup.pace * (isStalling ? STALLING_PACE : 1);
  const choice = place(editionOf(table), run, fight, buildFor(table), rng);
  return keysForChoice(fight, choice, { pace, gravity: gravityOf(table, fight), age: 0 }, rng);
}

/** In an online relay a bot never overrules its partner: it chooses only what is left to it. */
function isPartnersChoice({ crew }: Table, seat: Seat): boolean {
  return crew?.alone === null && crew.votes[1 - seat] !== 'defer';
}

function botWith(mind: Mind): Bot<Stacksmith> {
  return {
    choose({ view, seat, rng }) {
      if (unreadySeats(view).includes(seat)) return { type: 'ready', isReady: true };
      if (isDuel(view)) {
        const { phase } = view;
        if (phase.kind === 'round') return keysOnBoard(view, phase, seat, mind.place);
        return phase.kind === 'draft'
          ? mind.pick(draftOptions(view, phase, seat), rng).decision
          : { type: 'skip' };
      }
      if (view.phase.kind === 'fight') return keysInFight(view, view.phase, mind.place, rng);
      return isPartnersChoice(view, seat) ? { type: 'defer' } : mind.pick(optionsAt(view), rng).decision;
    },
  };
}

const greedy = botWith({
  place: choosePlacement,
  pick: (options, rng) => bestBy(rng.shuffled(options), ({ worth }) => worth),
});

const random = botWith({
  place(_edition, _loadout, { piece }, _build, rng) {
    return {
      holds: false,
      piece,
      placement: { turn: rng.between(0, 3), x: rng.between(-1, WIDTH - 2), rating: 0 },
    };
  },
  pick: (options, rng) => rng.pick(options),
});

export const bots: Bots<Stacksmith> = { random, greedy };

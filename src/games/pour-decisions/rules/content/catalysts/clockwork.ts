import { sumBy } from 'es-toolkit';
import type { Gain, Rack } from '../effect';
import { catalystsOf, factor } from './catalyst';

/** What the catalyst so many places along has scored in this pour. */
function gainsAt({ gains, place }: Rack, offset: number): readonly Gain[] {
  return gains[place + offset] ?? [];
}

function gainsBefore({ gains, place }: Rack): Gain[] {
  return gains.slice(0, place).flat();
}

function fires(rack: Rack, offset: number): boolean {
  return gainsAt(rack, offset).length > 0;
}

function repeated(gains: readonly Gain[], count: number): Gain[] {
  return Array.from({ length: count }, () => gains).flat();
}

/** These act on other catalysts, from first to last, so each sees what the earlier ones have repeated. */
export const clockwork = catalystsOf('clockwork', {
  echo: {
    name: 'Echo',
    rarity: 'common',
    role: 'payoff',
    text: () => 'Repeats the chips of every catalyst before it.',
    react: (rack) => [{ chips: sumBy(gainsBefore(rack), ({ chips = 0 }) => chips) }],
  },
  tuningFork: {
    name: 'Tuning Fork',
    rarity: 'common',
    role: 'payoff',
    text: () => 'Repeats the +mult of both its neighbours.',
    react: (rack) => [{ mult: sumBy([...gainsAt(rack, -1), ...gainsAt(rack, 1)], ({ mult = 0 }) => mult) }],
  },
  metronome: {
    name: 'Metronome',
    rarity: 'common',
    role: 'payoff',
    power: 2,
    text: (mult) => `+${mult} mult for each catalyst before it that scores.`,
    react: ({ gains, place }, _, { power }) => [
      { mult: gains.slice(0, place).filter((each) => each.length > 0).length * power },
    ],
  },
  understudy: {
    name: 'Understudy',
    rarity: 'common',
    role: 'enabler',
    power: 1.35,
    text: (times) => `×${times} mult if the catalyst before it scores nothing.`,
    react: (rack, _, { power }) => (rack.place > 0 && !fires(rack, -1) ? [{ times: power }] : []),
  },
  goBetween: {
    name: 'Go-Between',
    rarity: 'common',
    role: 'bridge',
    power: 1.3,
    text: (times) => `×${times} mult if both its neighbours score.`,
    react: (rack, _, { power }) => (fires(rack, -1) && fires(rack, 1) ? [{ times: power }] : []),
  },
  retort: {
    name: 'Retort',
    rarity: 'common',
    role: 'bridge',
    power: 12,
    text: (chips) => `+1 mult for every ${chips} chips that the catalyst before it scores.`,
    react: (rack, _, { power }) => [
      { mult: Math.floor(sumBy(gainsAt(rack, -1), ({ chips = 0 }) => chips) / power) },
    ],
  },
  flywheel: {
    name: 'Flywheel',
    rarity: 'common',
    role: 'scaling',
    power: 0.5,
    text: (mult) => `Gains +${mult} mult whenever the next catalyst scores.`,
    stored: (charge) => `+${factor(charge)} mult`,
    feed: (rack, { power, charge }) => charge + (fires(rack, 1) ? power : 0),
    react: (_rack, _pour, { charge }) => [{ mult: charge }],
  },
  emptyJar: {
    name: 'Empty Jar',
    rarity: 'common',
    role: 'enabler',
    power: 0.3,
    text: (times) => `×1 mult, plus ×${times} for each empty slot and for itself.`,
    react: ({ cards, slots }, _, { power }) => [{ times: 1 + (slots - cards.length + 1) * power }],
  },
  gilder: {
    name: 'Gilder',
    rarity: 'common',
    role: 'economy',
    power: 1,
    text: (money) => `After each round, both its neighbours sell for $${money} more.`,
    afterRound: (held, place, { power }) =>
      held.map((each, other) =>
        Math.abs(other - place) === 1 ? { ...each, paid: each.paid + power * 2 } : each,
      ),
  },
  carbonPaper: {
    name: 'Carbon Paper',
    rarity: 'uncommon',
    role: 'payoff',
    text: () => 'Repeats the next catalyst, if the pour sets off two setups or more.',
    react: (rack, pour) => (pour.setups > 1 ? gainsAt(rack, 1) : []),
  },
  leech: {
    name: 'Leech',
    rarity: 'uncommon',
    role: 'scaling',
    power: 0.1,
    text: (times) => `×1.25 mult. Each round it eats the next catalyst, gaining ×${times} per dollar.`,
    stored: (charge) => `×${factor(1.25 + charge)} mult`,
    afterRound(held, place, { power, charge }) {
      const meal = held[place + 1];
      if (!meal) return held;
      const fed = held.map((each, other) =>
        other === place ? { ...each, charge: charge + meal.paid * power } : each,
      );
      return fed.toSpliced(place + 1, 1);
    },
    react: (_rack, _pour, { charge }) => [{ times: 1.25 + charge }],
  },
  guildHall: {
    name: 'Guild Hall',
    rarity: 'uncommon',
    role: 'bridge',
    power: 2,
    text: (times) => `×${times} mult while its two neighbours share an archetype.`,
    react({ cards, place }, _, { power }) {
      const [before, next] = [cards[place - 1], cards[place + 1]];
      return before && before.archetype === next?.archetype ? [{ times: power }] : [];
    },
  },
  ragAndBone: {
    name: 'Rag and Bone',
    rarity: 'uncommon',
    role: 'payoff',
    power: 1.15,
    text: (times) => `Every common catalyst that scores also gives ×${times} mult.`,
    react: ({ cards, gains }, _, { power }) =>
      cards.flatMap(({ rarity }, other) =>
        rarity === 'common' && gains[other]?.length ? [{ times: power }] : [],
      ),
  },
  baton: {
    name: 'Baton',
    rarity: 'uncommon',
    role: 'payoff',
    power: 0.15,
    text: (times) => `×1 mult, plus ×${times} for each catalyst scoring in an unbroken line before it.`,
    react(rack, _, { power }) {
      let length = 0;
      while (fires(rack, -1 - length)) length++;
      return [{ times: 1 + length * power }];
    },
  },
  lastWord: {
    name: 'Last Word',
    rarity: 'rare',
    role: 'payoff',
    text: () => 'On a round’s last pour, repeats the two catalysts before it.',
    react: (rack, { moment }) => (moment.poursLeft === 0 ? [...gainsAt(rack, -2), ...gainsAt(rack, -1)] : []),
  },
  incubator: {
    name: 'Incubator',
    rarity: 'uncommon',
    role: 'enabler',
    power: 12,
    text: (percent) => `After each round, whatever its neighbours have gained grows by ${percent}%.`,
    afterRound: (held, place, { power }) =>
      held.map((each, other) =>
        Math.abs(other - place) === 1 ? { ...each, charge: factor(each.charge * (1 + power / 100)) } : each,
      ),
  },
  doppelganger: {
    name: 'Doppelgänger',
    rarity: 'rare',
    role: 'payoff',
    text: () => 'Repeats whatever the catalyst before it scores.',
    react: (rack) => gainsAt(rack, -1),
  },
  cuckoo: {
    name: 'Cuckoo',
    rarity: 'rare',
    role: 'payoff',
    text: () => 'The catalyst before it scores nothing. If it would have, repeats the next twice.',
    mutes: -1,
    react: (rack) => (fires(rack, -1) ? repeated(gainsAt(rack, 1), 2) : []),
  },
  encore: {
    name: 'Encore',
    rarity: 'rare',
    role: 'payoff',
    text: () => 'Repeats your first catalyst once for each setup that the pour sets off.',
    react: ({ gains }, pour) => repeated(gains[0] ?? [], pour.setups),
  },
  hallOfMirrors: {
    name: 'Hall of Mirrors',
    rarity: 'legendary',
    role: 'payoff',
    text: () => 'Repeats whatever both its neighbours score.',
    react: (rack) => [...gainsAt(rack, -1), ...gainsAt(rack, 1)],
  },
});

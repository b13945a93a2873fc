import { itemAt } from '../../../../engine/core/arrays';
import type { Player } from '../../../../engine/core/record';
import { LEVELS } from '../../rules/levels';
import { colourOf } from '../../rules/types';
import type { Colour } from '../../rules/types';

interface Character {
  /** How strong, in a word or two. None of them claims a rating. */
  readonly rank: string;
  readonly about: string;
  readonly greeting: string;
  /** When it wins a queen or a rook, and when it loses one. */
  readonly onTaking: string;
  readonly onBeingRobbed: string;
  readonly onWinning: string;
  readonly onLosing: string;
}

export interface Opponent extends Character {
  readonly id: string;
  readonly name: string;
  /** From 1. */
  readonly level: number;
}

const CHARACTERS: readonly Character[] = [
  {
    rank: 'First game',
    about: 'Learnt the moves this morning. Grabs whatever is nearest, and forgets that you can capture too.',
    greeting: 'The horse goes in an L. I looked it up!',
    onTaking: 'I got a big one!',
    onBeingRobbed: 'Oh. Was that one important?',
    onWinning: 'Wait, did I win? I won!',
    onLosing: 'Oh! So that is how it ends. Again?',
  },
  {
    rank: 'Beginner',
    about: 'Quick, cheerful and always in a hurry. Often hops off and leaves a piece behind.',
    greeting: 'Hello! I hope you like it quick.',
    onTaking: 'Ooh, a snack!',
    onBeingRobbed: 'I left it there for one moment!',
    onWinning: 'Hop, hop, and home! Good game.',
    onLosing: 'I really must look before I leap.',
  },
  {
    rank: 'Learner',
    about: 'Keeps his pieces out of harm, most of the time. A bishop from far away still surprises him.',
    greeting: 'No rush. I have brought a flask.',
    onTaking: 'That will keep me through the winter.',
    onBeingRobbed: 'Ouch. And I am the prickly one.',
    onWinning: 'Slow and prickly does it.',
    onLosing: 'I shall curl up and think about that.',
  },
  {
    rank: 'Casual',
    about: 'Plays every Sunday by the pond. Spots a simple trap, but his mind does drift.',
    greeting: 'Lovely weather for a game.',
    onTaking: 'Do not mind if I do.',
    onBeingRobbed: 'I was watching the pond.',
    onWinning: 'That went swimmingly.',
    onLosing: 'Well played. Water off my back.',
  },
  {
    rank: 'Keen',
    about: 'Never leaves a piece loose, and will fork yours. Her plans are less careful than her tricks.',
    greeting: 'Do keep an eye on your pieces.',
    onTaking: 'You were not using that, were you?',
    onBeingRobbed: 'Sly. I approve, a little.',
    onWinning: 'I did say to keep an eye on them.',
    onLosing: 'Outfoxed. How very embarrassing.',
  },
  {
    rank: 'Club player',
    about: 'Forty winters at the same board. Sound, stubborn and hard to dig out.',
    greeting: 'Sit up straight. Let us begin.',
    onTaking: 'One prisoner, duly taken.',
    onBeingRobbed: 'A heavy loss. Close ranks!',
    onWinning: 'A sound campaign. Dismissed!',
    onLosing: 'A fine manoeuvre. I salute you.',
  },
  {
    rank: 'Expert',
    about: 'Has read every book in the club, and sees a long way in the dark.',
    greeting: 'Let us see what you have studied.',
    onTaking: 'As the books predicted.',
    onBeingRobbed: 'Hm. That is not in my notes.',
    onWinning: 'Instructive. Do go over it afterwards.',
    onLosing: 'Remarkable. That is going in my book.',
  },
  {
    rank: 'Champion',
    about: 'The engine at full strength. She takes her time, and forgives nothing.',
    greeting: 'You may approach the board.',
    onTaking: 'The crown accepts your tribute.',
    onBeingRobbed: 'Take it. We shall see what it costs.',
    onWinning: 'Bravely fought. The crown stays here.',
    onLosing: 'The crown is yours. Wear it well.',
  },
];

export const OPPONENTS: readonly Opponent[] = LEVELS.map(({ id, name }, index) => ({
  id,
  name,
  level: index + 1,
  ...itemAt(CHARACTERS, index),
}));

export function opponentNamed(bot: string | undefined): Opponent | undefined {
  return OPPONENTS.find(({ id }) => id === bot);
}

export interface Rival {
  readonly opponent: Opponent;
  readonly colour: Colour;
}

/** The computer that one person is playing, if that is who the players are. */
export function rivalAmong(players: readonly Player[]): Rival | null {
  const [rival, another] = players.flatMap(({ bot }, seat) => {
    const opponent = opponentNamed(bot);
    return opponent ? [{ opponent, colour: colourOf(seat) }] : [];
  });
  return rival && !another ? rival : null;
}

/** Without the title. */
export function shortName({ name }: Opponent): string {
  return name.slice(name.lastIndexOf(' ') + 1);
}

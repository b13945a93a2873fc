import wordLists from 'naughty-words';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { MatchPayload } from 'obscenity';
import { InputError } from '../engine/core/errors';
import { clip, lengthOf, MAX_NAME_LENGTH } from '../engine/core/limits';

/** Stands for a name that the operator has removed. */
export const REMOVED_NAME = 'A player';

/** Controls, direction overrides and blanks that only look like letters. Joiners stay: scripts need them. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Co}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu;
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const LINK = /https?:|www\.|\w\.(com|net|org|io|gg|ru)\b/;

/** The library's lists in Latin letters hold ordinary names, such as Mona and Regina, so these stand in. */
const LATIN_WORDS = `
  arschloch fotze hurensohn wichser schlampe neger hitler connard connasse encule salope putain merde
  cabron gilipollas maricon mierda pendejo puta puto buceta caralho porra viado cazzo stronzo vaffanculo
  kurwa chuj klootzak orospu bhenchod chutiya madarchod blyat pizda
  asshole bitches bullshit cocksucker fucked fucker fucking fuckoff fuckyou motherfucker niggers shithead`;
/** The English list has these, but people are called so. */
const ALSO_NAMES = new Set(
  'anal bich cock cocks coon cum dick dicks dyke fanny fuk fuc kike negro porn semen spic tit wank'.split(
    ' ',
  ),
);
const OTHER_WORDS = 'сука блять пизда пидор пидорас мудак μαλακας πουτανα चूतिया मादरचोद भोसड़ी זונה 씨발놈';

function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u065f\u200c\u200d]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const listed = Object.values(wordLists)
  .flat()
  .filter((word) => !/\p{sc=Latin}/u.test(word));
const blocked = new Set([...listed, ...`${LATIN_WORDS} ${OTHER_WORDS}`.trim().split(/\s+/)].map(folded));
/** Only whole words count, as real names hold every sequence of letters. Players can report the rest. */
function isOffensiveWord(word: string): boolean {
  if (lengthOf(word) <= 1 || !/\p{L}/u.test(word) || ALSO_NAMES.has(word)) return false;
  const isWhole = ({ startIndex, endIndex }: MatchPayload): boolean =>
    startIndex === 0 && endIndex === word.length - 1;
  return blocked.has(word) || english.getAllMatches(word).some(isWhole);
}

function isOffensive(name: string): boolean {
  const plain = folded(name);
  const words = plain.split(/[^\p{L}\p{M}]+/u);
  // Digits and signs can stand for letters.
  const disguisedWords = plain.split(/[\s._-]+/);
  const isSpeltOut = words.every((word) => lengthOf(word) <= 1);
  return [...words, ...disguisedWords, isSpeltOut ? words.join('') : ''].some(isOffensiveWord);
}

/** A name fit to show to strangers. Throws an InputError that says what is wrong with it. */
export function readName(text: string): string {
  const name = text
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(PILED_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim();
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) throw new InputError('A name needs at least one letter.');
  if (lengthOf(name) > MAX_NAME_LENGTH) {
    throw new InputError(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
  if (LINK.test(folded(name))) throw new InputError('A name cannot hold a web address.');
  if (isOffensive(name)) throw new InputError('Other players will see this name. Please choose another.');
  return name;
}

/** Numbers a name that someone in the room already has. */
export function distinctName(name: string, taken: readonly string[]): string {
  const others = new Set(taken.map(folded));
  let candidate = name;
  for (let copy = 2; others.has(folded(candidate)); copy++) {
    candidate = `${clip(name, MAX_NAME_LENGTH - 2)} ${copy}`;
  }
  return candidate;
}

import wordLists from 'naughty-words';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { InputError } from '../engine/core/errors';
import { clip, lengthOf, MAX_NAME_LENGTH } from '../engine/core/limits';

/** Stands for a name that the operator has removed. */
export const REMOVED_NAME = 'A player';

/** Controls, direction overrides and blanks that only look like letters. Joiners stay: scripts need them. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Co}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu;
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const LINK = /https?:|www\.|\w\.(com|net|org|io|gg|ru)\b/;

/** The library's lists in Latin letters hold ordinary names, such as Mona and Regina, so these stand in. */
const LATIN_WORDS = `
  arschloch fotze hurensohn wichser schlampe neger hitler nazi connard connasse encule salope putain merde
  cabron gilipollas maricon mierda pendejo puta puto buceta caralho porra viado cazzo stronzo vaffanculo
  kurwa chuj klootzak orospu bhenchod chutiya madarchod blyat pizda`;
const OTHER_WORDS = 'сука блять пизда пидор пидорас мудак μαλακας πουτανα चूतिया मादरचोद भोसड़ी זונה';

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
// One character would catch too many innocent names.
const blockedInside = [...blocked].filter((word) => WITHOUT_SPACES.test(word) && lengthOf(word) > 1);

function isOffensive(name: string): boolean {
  const plain = folded(name);
  const words = plain.split(/[^\p{L}\p{M}]+/u);
  const joined = words.join('');
  const isSpeltOut = words.every((word) => lengthOf(word) <= 1);
  return (
    english.hasMatch(plain) ||
    (isSpeltOut && english.hasMatch(joined)) ||
    [joined, ...words].some((word) => blocked.has(word)) ||
    blockedInside.some((word) => joined.includes(word))
  );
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

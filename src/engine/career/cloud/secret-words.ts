import { base64urlnopad } from '@scure/base';
import { entropyToMnemonic, mnemonicToEntropy } from '@scure/bip39';
import { wordlist } from '@scure/bip39/wordlists/english.js';
import { InputError } from '../../core/errors';

export const WORD_COUNT = 18;
/** No two words of the list start with the same four letters. */
const DISTINCT_LETTERS = 4;
const KEY_OR_LINK = /(?:^|\/link\/)([\w-]{32})\W*$/;

/** A profile's secret as words that can be written down. They hold a checksum. */
export function wordsOfSecret(key: string): string[] {
  return entropyToMnemonic(base64urlnopad.decode(key), wordlist).split(' ');
}

function listedWord(typed: string, index: number): string {
  const start = typed.slice(0, DISTINCT_LETTERS);
  const word = wordlist.find((candidate) => candidate.slice(0, DISTINCT_LETTERS) === start);
  if (!word) throw new InputError(`Word ${index + 1}, “${typed}”, is not a word of any secret.`);
  return word;
}

/** The key in a secret's words, in its link or on its own. Throws an InputError that names the mistake. */
export function readSecret(text: string): string {
  const key = KEY_OR_LINK.exec(text.trim())?.[1];
  if (key) return key;
  if (text.includes('/link/')) throw new InputError('This link is cut short.');
  const typed = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (typed.length !== WORD_COUNT) {
    throw new InputError(`A secret has ${WORD_COUNT} words, and this has ${typed.length}.`);
  }
  const words = typed.map(listedWord).join(' ');
  try {
    return base64urlnopad.encode(mnemonicToEntropy(words, wordlist));
  } catch {
    throw new InputError('One of the words is wrong, or two are in the wrong order.');
  }
}

// No 0, 1, I, L or O, which are mistaken for one another when a code is read out.
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a code as people type it: in any case or width, with stray spaces or dashes. Null if it is none. */
export function readCode(text: string): string | null {
  const code = text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Pd}]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : null;
}

import letters from '@fontsource/alegreya/files/alegreya-latin-800-normal.woff2?ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz’&lettering';
import { letteringFont } from '../../../ui/play/lettering';

letteringFont('AlegreyaLetters', letters);

/** The first screen needs only the letters, which are under half of the font. `display-font-rest.ts` adds the others. */
export const DISPLAY_FONT = 'AlegreyaLetters, AlegreyaFigures, Alegreya, Georgia, serif';

// The whole font is fetched only for a character that neither cut has, as in a puzzle's title.
import '@fontsource/alegreya/latin-800.css';
import figures from '@fontsource/alegreya/files/alegreya-latin-800-normal.woff2?0123456789.,:$+-×&lettering';
import { letteringFont } from '../../../ui/play/lettering';

letteringFont('AlegreyaFigures', figures);

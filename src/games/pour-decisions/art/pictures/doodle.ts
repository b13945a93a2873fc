import type { Drawing } from '../Picture';
import { flame } from './motifs';

/** The alembic in the notebook's margin. */
export const DOODLE: Drawing = [
  '-ink M12 17a9 9 0 1 0 7 0v-4q9-3 17 12l2-1Q28 4 15 8q-3 2-3 9M7 26h17M35 28v4l-5 11h15l-5-11v-4M32 39h11M7 45l3-12M24 45l-3-12o13,29,1o18,31,1.2M2 45h45',
  `-ink ${flame(15.5, 44, 8)}`,
];

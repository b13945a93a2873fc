import { HEIGHT, WIDTH } from '../rules/sand/grid';

/** What is drawn, in cells: the grid, with room for the glass around it and the vial above. */
export const FRAME = { left: -2, top: -12, width: WIDTH + 4, height: HEIGHT + 14 };

export const VIEW_BOX = `${FRAME.left} ${FRAME.top} ${FRAME.width} ${FRAME.height}`;

/** A place in the grid, for something that is laid over the frame. */
export function placeOf(x: number, y: number): { left: string; top: string } {
  return {
    left: `${((x - FRAME.left) / FRAME.width) * 100}%`,
    top: `${((y - FRAME.top) / FRAME.height) * 100}%`,
  };
}

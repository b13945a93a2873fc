import { defineActions } from '../../../engine/input/actions';
import { PAD } from '../../../engine/input/controls';

/** No letter that can begin a move is bound, because those start typing one. */
export const chessActions = defineActions({
  id: 'royal-showdown',
  label: 'Chess',
  actions: {
    previous: { label: 'Previous move', controls: ['key:Comma', PAD.leftBumper], repeats: true },
    next: { label: 'Next move', controls: ['key:Period', PAD.rightBumper], repeats: true },
    first: { label: 'Start of the game', controls: ['key:Home', PAD.leftTrigger] },
    last: { label: 'Latest move', controls: ['key:End', PAD.rightTrigger] },
    undo: { label: 'Undo', controls: ['key:Ctrl+z', PAD.x], repeats: true },
    redo: { label: 'Redo', controls: ['key:Ctrl+y', 'key:Ctrl+Shift+z', PAD.y], repeats: true },
    hint: { label: 'Hint', controls: ['key:Slash'] },
    flip: { label: 'Flip the board', controls: ['key:KeyX', PAD.select] },
  },
});

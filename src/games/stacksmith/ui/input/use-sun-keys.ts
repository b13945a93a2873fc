import { itemAt } from '../../../../engine/core/arrays';
import { menuActions } from '../../../../engine/input/actions';
import { input } from '../../../../engine/input/router';
import { useActions } from '../../../../engine/input/use-actions';
import { useLivePlay } from '../live-context';
import { relayActions } from './actions';
/** With two at one keyboard, Sun's keys move among a screen's choices as the arrows do. */
export function useSunKeys(): void {
  const isShared = useLivePlay().match.seats.length > 1;
  const steer =
    (direction: 'left' | 'right' | 'up' | 'down') =>
    ({ time }: { time: number }): boolean => {
      if (!isShared) return false;
      const press = { control: 'button:sun', time };
      input.pressAction(menuActions, direction, press);
      input.release(press);
      return true;
    };
  useActions(itemAt(relayActions, 0), {
    left: steer('left'),
    right: steer('right'),
    turnRight: steer('up'),
    softDrop: steer('down'),
  });
}

import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import type { ActionSet } from '../../../../engine/input/actions';
import { deviceOf, PAD } from '../../../../engine/input/controls';
import { input } from '../../../../engine/input/router';
import type { ActionEvent } from '../../../../engine/input/router';
import { relayActions, soloActions } from './actions';
import type { PieceAction } from './actions';
import type { InputRecorder } from './input-recorder';

type PieceEvent = ActionEvent<PieceAction>;

const DIAGONAL_PARTNERS: Readonly<Record<string, readonly string[]>> = {
  [PAD.up]: [PAD.left, PAD.right],
  [PAD.stickUp]: [PAD.stickLeft, PAD.stickRight],
};

/** Two controllers take the seats in order. A lone one is Moon's, and leaves Sun the keyboard. */
function seatOfPad(pad: number): Seat {
  const connected = navigator.getGamepads().flatMap((gamepad) => gamepad?.index ?? []);
  return connected.length > 1 && connected[0] === pad ? 0 : 1;
}

/**
 * Sends the presses of the seats at this screen to their recorders: one for both in a relay, or one each in
 * versus. Returns the function that stops, and releases whatever is held.
 */
export function listenForPieces(drivers: readonly InputRecorder[], seats: readonly Seat[]): () => void {
  const isShared = seats.length > 1;
  const held = new Set<string>();

  function send({ action, control, pad, time, down }: PieceEvent, seat: Seat | null): boolean {
    const id = `${control}@${pad}`;
    const driver = drivers.find(({ board }) => board === seat) ?? itemAt(drivers, 0);
    if (!down) {
      held.delete(id);
      driver.release(id, time);
      return true;
    }
    held.add(id);
    const partners = action === 'hardDrop' ? DIAGONAL_PARTNERS[control] : undefined;
    const press = (): void => driver.press({ id, action, seat, time });
    // One poll reports up before left and right, so a diagonal is known only once the poll is over.
    if (partners) queueMicrotask(() => partners.some((other) => held.has(`${other}@${pad}`)) || press());
    else press();
    return true;
  }

  function sendSolo(event: PieceEvent): boolean {
    if (!isShared) return send(event, itemAt(seats, 0));
    if (deviceOf(event.control) === 'keyboard') return false;
    return send(event, event.pad === undefined ? null : seatOfPad(event.pad));
  }

  const listen = (set: ActionSet<PieceAction>, handle: (event: PieceEvent) => boolean): (() => void) =>
    input.listen({ set, layer: 'game', handle });
  const stops = [
    listen(soloActions, sendSolo),
    ...(isShared ? relayActions : []).map((set, seat) => listen(set, (event) => send(event, seat))),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const id of held) drivers.forEach((driver) => driver.release(id, performance.now()));
  };
}

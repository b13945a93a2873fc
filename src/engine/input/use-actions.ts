import { useEffect, useEffectEvent } from 'react';
import type { ActionSet } from './actions';
import { input } from './router';
import type { ActionEvent, Layer } from './router';

/** A handler returns false to pass the press on to the next listener. */
export type ActionHandlers<Name extends string> = Partial<
  Record<Name, (event: ActionEvent<Name>) => boolean | void>
>;

/** Calls a handler for each press while mounted. For releases too, use `input.listen`. */
export function useActions<Name extends string>(
  set: ActionSet<Name>,
  handlers: ActionHandlers<NoInfer<Name>>,
  layer: Layer = 'game',
): void {
  const handle = useEffectEvent((event: ActionEvent<Name>): boolean => {
    const handler = handlers[event.action];
    return event.down && handler !== undefined && handler(event) !== false;
  });
  useEffect(() => input.listen({ set, layer, handle: (event) => handle(event) }), [set, layer]);
}

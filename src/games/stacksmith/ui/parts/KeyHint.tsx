import { use, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { controlsOf, type ActionSet } from '../../../../engine/input/actions';
import { deviceOf, nameOf } from '../../../../engine/input/controls';
import { settings } from '../../../../engine/storage/settings';
import { relayActions, soloActions, type PieceAction } from '../input/actions';
import { useDevice } from '../input/hints';
import { useLivePlay, useWell, WellContext } from '../live-context';
import css from '../styles/index.module.css';
/** The key or button of an action. A touch screen has none. */
export function KeyHint<Name extends string>({
  set,
  action,
}: {
  set: ActionSet<Name>;
  action: Name;
}): ReactElement | null {
  const device = useDevice();
  useStore(settings, ({ bindings }) => bindings);
  const control =
    device === 'pointer' ? undefined : controlsOf(set, action).find((each) => deviceOf(each) === device);
  return control ? <kbd className={css.keyHint}>{nameOf(control)}</kbd> : null;
}

/** The same for whoever has the piece, of two at one keyboard. */
export function PieceKeyHint({ action }: { action: PieceAction }): ReactElement | null {
  const isShared = useLivePlay().match.seats.length > 1;
  const board = use(WellContext);
  const owner = useWell((view) => view.owner) ?? board;
  return <KeyHint set={isShared ? itemAt(relayActions, owner) : soloActions} action={action} />;
}

import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { settings } from '../../../../engine/storage/settings';
import { SmithBadge } from '../../art/ShapeArt';
import { relayActions, soloActions } from '../input/actions';
import type { PieceAction } from '../input/actions';
import { controlName, GESTURES, useDevice } from '../input/hints';
import { useLivePlay } from '../live-context';
import css from '../styles/index.module.css';

interface Row {
  readonly label: string;
  readonly actions: readonly PieceAction[];
}

const HOLD: Row = { label: 'Hold', actions: ['hold'] };
const ABILITY: Row = { label: 'Ability', actions: ['ability'] };
const ROWS: readonly Row[] = [
  { label: 'Move', actions: ['left', 'right'] },
  { label: 'Turn', actions: ['turnLeft', 'turnRight'] },
  { label: 'Soft drop', actions: ['softDrop'] },
  { label: 'Hard drop', actions: ['hardDrop'] },
];

export function ControlsGuide({
  hasHold,
  hasAbility,
}: {
  hasHold?: boolean;
  hasAbility?: boolean;
}): ReactElement {
  const { match } = useLivePlay();
  const device = useDevice();
  useStore(settings, ({ bindings }) => bindings);
  const sets = match.seats.length > 1 && device === 'keyboard' ? relayActions : [soloActions];
  return (
    <table aria-label="Controls" className={css.controlsGuide}>
      <tbody>
        {sets.length > 1 && (
          <tr>
            <th scope="row">Smith</th>
            {sets.map(({ id }, seat) => (
              <td key={id}>
                <SmithBadge seat={seat} className="inline size-[1.4em]" />
              </td>
            ))}
          </tr>
        )}
        {[...ROWS, ...(hasHold ? [HOLD] : []), ...(hasAbility ? [ABILITY] : [])].map(({ label, actions }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {sets.map((set) => (
              <td key={set.id}>
                {device === 'pointer'
                  ? GESTURES[actions[0] ?? 'left']
                  : actions.map((action) => <kbd key={action}>{controlName(set, action, device)}</kbd>)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

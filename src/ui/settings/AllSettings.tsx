import { useState } from 'react';
import type { ComponentType, ReactElement } from 'react';
import { menuActions } from '../../engine/input/actions';
import type { ActionSet } from '../../engine/input/actions';
import { Choice } from '../controls/Choice';
import { Dialog } from '../controls/Dialog';
import { ControlSettings } from './ControlSettings';
import { GeneralSettings } from './GeneralSettings';

type Page = 'game' | 'general' | 'controls';

interface Props {
  /** The open game's own settings and actions, if there is one. */
  readonly game?: { readonly Settings?: ComponentType; readonly actions: readonly ActionSet[] };
  readonly onClose: () => void;
}

const SHARED_PAGES = [
  { value: 'general', label: 'Arcade' },
  { value: 'controls', label: 'Controls' },
] as const;

export default function AllSettings({ game, onClose }: Props): ReactElement {
  const [sets] = useState([...(game?.actions ?? []), menuActions]);
  const GameSettings = game?.Settings;
  const [page, setPage] = useState<Page>(GameSettings ? 'game' : 'general');
  const pages = GameSettings
    ? [{ value: 'game', label: 'This game' } as const, ...SHARED_PAGES]
    : SHARED_PAGES;
  const header = (
    <Choice<Page> hideLabel label="Settings page" value={page} options={pages} onChange={setPage} />
  );
  return (
    <Dialog title="Settings" width="medium" header={header} onClose={onClose}>
      {/* One height for every page, so that the tabs stay under the finger. */}
      <div className="h-136">
        {page === 'game' && GameSettings && <GameSettings />}
        {page === 'general' && <GeneralSettings />}
        {page === 'controls' && <ControlSettings sets={sets} />}
      </div>
    </Dialog>
  );
}

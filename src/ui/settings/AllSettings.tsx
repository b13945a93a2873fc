import { Suspense, useState } from 'react';
import type { ReactElement } from 'react';
import { menuActions } from '../../engine/input/actions';
import { Choice } from '../controls/Choice';
import { Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import type { GameDefinition } from '../play/definition';
import { LookPicker } from '../profile/LookPicker';
import { ControlSettings } from './ControlSettings';
import { GeneralSettings } from './GeneralSettings';

type Page = 'game' | 'general' | 'controls';

interface Props {
  /** The open game's own settings and actions, if there is one. */
  readonly game?: Pick<GameDefinition, 'Settings' | 'actions' | 'career' | 'rules'>;
  readonly onClose: () => void;
}

const SHARED_PAGES = [
  { value: 'general', label: 'Arcade' },
  { value: 'controls', label: 'Controls' },
] as const;

export default function AllSettings({ game, onClose }: Props): ReactElement {
  const [sets] = useState([...(game?.actions ?? []), menuActions]);
  const GameSettings = game?.Settings;
  const looks = game?.career.looks;
  const hasOwnPage = GameSettings !== undefined || looks !== undefined;
  const [page, setPage] = useState<Page>(hasOwnPage ? 'game' : 'general');
  const pages = hasOwnPage ? [{ value: 'game', label: 'This game' } as const, ...SHARED_PAGES] : SHARED_PAGES;
  const header = (
    <Choice<Page> hideLabel label="Settings page" value={page} options={pages} onChange={setPage} />
  );
  return (
    <Dialog title="Settings" width="medium" header={header} onClose={onClose}>
      {/* One height for every page, so that the tabs stay under the finger. */}
      <div className="h-136">
        {page === 'game' && GameSettings && (
          <Suspense>
            <GameSettings />
          </Suspense>
        )}
        {page === 'game' && game && looks && (
          <Section title="Looks that achievements earn">
            <LookPicker game={game.rules.id} looks={looks} />
          </Section>
        )}
        {page === 'general' && <GeneralSettings />}
        {page === 'controls' && <ControlSettings sets={sets} />}
      </div>
    </Dialog>
  );
}

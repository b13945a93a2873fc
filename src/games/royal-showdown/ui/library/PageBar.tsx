import { ArrowLeft, Settings } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { menuActions } from '../../../../engine/input/actions';
import { deviceOf } from '../../../../engine/input/controls';
import { useActions } from '../../../../engine/input/use-actions';
import { IconButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/game/definition';
import { goTo } from '../../../../ui/routes';
import { SettingsDialog } from '../../../../ui/settings/SettingsDialog';
import { ImportAnywhere } from './ImportAnywhere';

/** The top of a page of the library. Every one of them takes a drop or a paste. */
export function PageBar({ back, children }: { back: string; children: ReactNode }): ReactElement {
  const game = useGame();
  const [isSetting, setSetting] = useState(false);
  useActions(
    menuActions,
    { cancel: ({ control }) => deviceOf(control) !== 'pointer' && goTo(back) },
    'frame',
  );
  return (
    <header className="flex shrink-0 items-center gap-1 p-1 sm:px-3 sm:py-2 short:py-0">
      <IconButton label="Back" onClick={() => goTo(back)}>
        <ArrowLeft />
      </IconButton>
      <div className="min-w-0 grow">{children}</div>
      <IconButton label="Settings" onClick={() => setSetting(true)}>
        <Settings />
      </IconButton>
      {isSetting && <SettingsDialog game={game} onClose={() => setSetting(false)} />}
      <ImportAnywhere />
    </header>
  );
}

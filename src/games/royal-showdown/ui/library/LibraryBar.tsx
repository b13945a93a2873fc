import { CircleHelp, Settings } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { HelpDialog } from '../../../../ui/play/frame/HelpDialog';
import { PageBar } from '../../../../ui/play/home/PageBar';
import { SettingsDialog } from '../../../../ui/settings/SettingsDialog';
import { ImportAnywhere } from './ImportAnywhere';

/** The top of a page of the library. Every one of them takes a drop or a paste. */
export function LibraryBar({
  back,
  ...words
}: {
  title: string;
  detail?: string;
  back: string;
}): ReactElement {
  const game = useGame();
  const [isSetting, setSetting] = useState(false);
  const [isHelping, setHelping] = useState(false);
  return (
    <div className="lining-nums">
      <PageBar {...words} back={{ to: back, label: 'Back' }}>
        <IconButton label="How to play" onClick={() => setHelping(true)}>
          <CircleHelp />
        </IconButton>
        {isHelping && <HelpDialog onClose={() => setHelping(false)} />}
        <IconButton label="Settings" onClick={() => setSetting(true)}>
          <Settings />
        </IconButton>
        {isSetting && <SettingsDialog game={game} onClose={() => setSetting(false)} />}
        <ImportAnywhere />
      </PageBar>
    </div>
  );
}

import { Ban, Flag } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { account, asProfile } from '../../engine/career/account';
import { messageOf } from '../../engine/core/errors';
import type { ReportReason } from '../../engine/net/profile-protocol';
import { Button } from '../controls/Button';
import { ConfirmDialog } from '../controls/Dialog';
import { sayRefused, toast } from '../feedback/notify';
import { SITE } from '../site';

/** Buttons that report or block the player with this profile id. */
export function ReportButtons({ player, onDone }: { player: string; onDone: () => void }): ReactElement {
  const isBlocked = useStore(account, ({ blocked }) => blocked.includes(player));
  const [reporting, setReporting] = useState<ReportReason | null>(null);

  function report(reason: ReportReason): void {
    onDone();
    asProfile(SITE, (api) => api.report(player, reason)).then(
      () => toast('Thank you. Your report is sent.'),
      (error: unknown) => sayRefused(messageOf(error)),
    );
  }

  function toggleBlock(): void {
    onDone();
    account.update(({ blocked }) => ({
      blocked: isBlocked ? blocked.filter((other) => other !== player) : [...blocked, player],
    }));
    if (!isBlocked) toast('Their scores, rooms and phrases are now hidden from you.');
  }

  return (
    <div className="grid grid-cols-2 gap-2 *:px-2">
      <Button className="text-sm" onClick={() => setReporting('name')}>
        <Flag /> Report the name
      </Button>
      <Button className="text-sm" onClick={() => setReporting('cheating')}>
        <Flag /> Report cheating
      </Button>
      <Button look={isBlocked ? undefined : 'danger'} className="col-span-full" onClick={toggleBlock}>
        <Ban /> {isBlocked ? 'Unblock' : 'Block'} this player
      </Button>
      {reporting && (
        <ConfirmDialog
          title={reporting === 'name' ? 'Report this name?' : 'Report cheating?'}
          action="Report"
          onConfirm={() => report(reporting)}
          onClose={() => setReporting(null)}
        >
          Whoever runs this arcade will see the report. The player is not told.
        </ConfirmDialog>
      )}
    </div>
  );
}

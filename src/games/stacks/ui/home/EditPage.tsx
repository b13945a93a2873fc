import { Play, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { groupDigits } from '../../../../engine/core/text';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { useGame } from '../../../../ui/play/definition';
import { PageBar } from '../../../../ui/play/home/PageBar';
import { startMatch } from '../../../../ui/play/match-actions';
import { classicTable, progress } from '../../progress';
import { preferences } from '../preferences';
import css from '../styles.module.css';
import { EditPreview } from './EditPreview';
import { LookSettings } from './LookSettings';
import { RuleEditor } from './RuleEditor';

const TABS = [
  { value: 'rules', label: 'Rules' },
  { value: 'look', label: 'Appearance' },
] as const;

export function EditPage(): ReactElement {
  const game = useGame();
  const edits = useStore(preferences, (current) => current.edits);
  const best = useStore(progress, ({ bests }) => bests[classicTable(edits)]?.[0]);
  const [tab, setTab] = useState<'rules' | 'look'>('rules');
  // It counts resets, so that the fields forget what was typed in them, and any error.
  const [resets, setResets] = useState(0);

  function resetAll(): void {
    preferences.update(preferences.defaults);
    setResets(resets + 1);
  }

  return (
    <div className={`${css.table} safe-area flex h-dvh flex-col`}>
      <PageBar title="Edit mode">
        <Button look="quiet" className="px-2 text-sm" onClick={resetAll}>
          <RotateCcw className="size-4" /> Reset all
        </Button>
      </PageBar>
      <main className="grid min-h-0 grow grid-cols-1 grid-rows-[32%_minmax(0,1fr)] landscape:grid-cols-[minmax(0,1fr)_min(28rem,52%)] landscape:grid-rows-1">
        <EditPreview showsAllColours={tab === 'look'} />
        <div className="flex min-h-0 flex-col gap-2 rounded-t-3xl bg-surface p-3 landscape:mr-3 landscape:mb-3 landscape:rounded-3xl short:gap-1 short:p-2">
          <Choice hideLabel label="Properties" value={tab} options={TABS} onChange={setTab} />
          <div key={`${tab} ${resets}`} className="scroll-shades min-h-0 grow overflow-y-auto px-2">
            {tab === 'rules' ? <RuleEditor /> : <LookSettings />}
          </div>
          <Button look="primary" onClick={() => startMatch(game, { setup: edits })}>
            <Play /> Play these rules
            {best && <span className="text-xs font-semibold">Best {groupDigits(best.score)}</span>}
          </Button>
        </div>
      </main>
    </div>
  );
}

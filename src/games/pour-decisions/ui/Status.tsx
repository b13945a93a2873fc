import { BookOpen, TestTubes } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useActions } from '../../../engine/input/use-actions';
import { IconButton } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { experimentOf, kindOf } from '../rules/content/experiments';
import type { Table } from '../rules/state';
import { benchActions } from './actions';
import { ReactionCodex } from './home/ReactionCodex';
import { DeckDialog } from './parts/DeckDialog';
import css from './styles/index.module.css';
import { useEdition } from './use-edition';
import { useRun } from './use-run';

const PLACES: Partial<Record<Table['phase']['kind'], string>> = {
  shop: 'Apothecary',
  encounter: 'An interlude',
  triumph: 'Victory',
};

/** The middle of the top bar: where the run stands, its money, and the deck and codex. */
export function Status(): ReactElement {
  const edition = useEdition();
  const { run, bench, phase } = useRun().table;
  const [dialog, setDialog] = useState<'deck' | 'codex' | null>(null);
  const close = (): void => setDialog(null);
  const round = phase.kind === 'shop' ? run.round : bench.round;
  const experiment = experimentOf(round);
  useActions(benchActions, { deck: () => setDialog('deck') });

  return (
    <div className={css.status}>
      <h2>
        {PLACES[phase.kind] ?? `${kindOf(round)} round`}
        <small>
          <span className="@max-2xs:hidden">Experiment</span>
          <span className="@2xs:hidden">Exp.</span> {experiment}
          {experiment <= edition.experiments.length && ` of ${edition.experiments.length}`}
          <span className="@max-sm:hidden"> · {edition.experiments[experiment - 1]?.name ?? 'Endless'}</span>
        </small>
      </h2>
      <output key={run.money} aria-label="Money" className={css.purse}>
        ${run.money}
      </output>
      <IconButton label="Deck" onClick={() => setDialog('deck')}>
        <TestTubes />
      </IconButton>
      <IconButton label="Reaction Codex" onClick={() => setDialog('codex')}>
        <BookOpen />
      </IconButton>
      {dialog === 'deck' && <DeckDialog onClose={close} />}
      {dialog === 'codex' && (
        <Dialog scrolls title="Reaction Codex" width="wide" onClose={close}>
          <ReactionCodex />
        </Dialog>
      )}
    </div>
  );
}

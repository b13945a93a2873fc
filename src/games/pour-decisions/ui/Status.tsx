import { BookOpen, TestTubes } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useState } from 'react';
import { useActions } from '../../../engine/input/use-actions';
import { IconButton } from '../../../ui/controls/Button';
import { Dialog } from '../../../ui/controls/Dialog';
import { experimentOf, kindOf } from '../rules/content/experiments';
import { puzzleOf } from '../rules/puzzle/puzzle';
import { isSingleBeaker, type Setup } from '../rules/setup';
import type { PublicState } from '../rules/state';
import { benchActions } from './actions';
import { Deferred } from './deferred/Deferred';
import css from './styles/index.module.css';
import { useEdition } from './use-edition';
import { useRun } from './use-run';
import { kindOfPuzzle } from './words';

const PLACES: Partial<Record<PublicState['phase']['kind'], string>> = {
  shop: 'Apothecary',
  encounter: 'An interlude',
  triumph: 'Victory',
};

function RunHeading({ table: { run, bench, phase } }: { table: PublicState }): ReactElement {
  const edition = useEdition();
  const round = phase.kind === 'shop' ? run.round : bench.round;
  const experiment = experimentOf(round);
  return (
    <h2>
      {PLACES[phase.kind] ?? `${kindOf(round)} round`}
      <small>
        <span className="@max-2xs:hidden">Experiment</span>
        <span className="@2xs:hidden">Exp.</span> {experiment}
        {experiment <= edition.experiments.length && ` of ${edition.experiments.length}`}
        <span className="@max-sm:hidden"> · {edition.experiments[experiment - 1]?.name ?? 'Endless'}</span>
      </small>
    </h2>
  );
}

function SingleBeakerHeading({ setup }: { setup: Setup }): ReactElement {
  const puzzle = puzzleOf(setup);
  return (
    <h2>
      <bdi className="inline-block max-w-full truncate align-bottom">
        {puzzle ? puzzle.title || 'Untitled' : 'Short game'}
      </bdi>
      <small>{puzzle ? kindOfPuzzle(setup) : 'One beaker'}</small>
    </h2>
  );
}

/** The middle of the top bar: where the run stands, its money, and the deck and codex. */
export const Status = memo(function Status(): ReactElement {
  const { table } = useRun();
  const { run, setup } = table;
  const isRun = !isSingleBeaker(setup);
  const [dialog, setDialog] = useState<'deck' | 'codex' | null>(null);
  const close = (): void => setDialog(null);
  useActions(benchActions, { deck: () => isRun && setDialog('deck') });

  return (
    <div className={css.status}>
      {isRun ? (
        <>
          <RunHeading table={table} />
          <output key={run.money} aria-label="Money" className={css.purse}>
            ${run.money}
          </output>
          <IconButton label="Deck" onClick={() => setDialog('deck')}>
            <TestTubes />
          </IconButton>
        </>
      ) : (
        <SingleBeakerHeading setup={setup} />
      )}
      <IconButton label="Reaction Codex" onClick={() => setDialog('codex')}>
        <BookOpen />
      </IconButton>
      {dialog === 'deck' && (
        <Deferred onClose={close}>{({ DeckDialog }) => <DeckDialog onClose={close} />}</Deferred>
      )}
      {dialog === 'codex' && (
        <Deferred onClose={close}>
          {({ ReactionCodex }) => (
            <Dialog scrolls title="Reaction Codex" width="wide" onClose={close}>
              <ReactionCodex />
            </Dialog>
          )}
        </Deferred>
      )}
    </div>
  );
});

import { Lock } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { counted } from '../../../../engine/core/text';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Dialog } from '../../../../ui/controls/Dialog';
import { sayRefused } from '../../../../ui/feedback/notify';
import { useGame } from '../../../../ui/play/definition';
import { SeedField, typedSeed } from '../../../../ui/play/home/SeedField';
import { startMatch } from '../../../../ui/play/match-actions';
import { chosenSetup, highestStake, runOn, useCareer } from '../../progress';
import type { BeakerId } from '../../rules/content/beakers';
import { textOf } from '../../rules/content/effect';
import { Card } from '../parts/Card';
import { faceOfBeaker } from '../parts/faces';
import { preferences } from '../preferences';
import codexCss from '../styles/codex.module.css';
import { useEdition } from '../use-edition';

function BeakerButton({
  id,
  isChosen,
  runsToGo,
}: {
  id: BeakerId;
  isChosen: boolean;
  runsToGo: number;
}): ReactElement {
  const edition = useEdition();
  const { name, picture } = faceOfBeaker(edition, id);
  const choose = (): void =>
    runsToGo > 0
      ? sayRefused(`Finish ${counted(runsToGo, 'more run')} to open the ${name}.`)
      : preferences.update({ beaker: id });
  return (
    <button type="button" aria-pressed={isChosen} aria-disabled={runsToGo > 0} onClick={choose}>
      {picture}
      {runsToGo > 0 && <Lock aria-hidden className={codexCss.padlock} />}
      {name}
    </button>
  );
}

export function NewRunDialog({ onClose }: { onClose: () => void }): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const current = useCareer();
  const setup = chosenSetup(edition, current);
  const [seed, setSeed] = useState('');
  const footer = (
    <Button look="primary" data-focus-first onClick={() => startMatch(game, runOn(setup, typedSeed(seed)))}>
      Begin
    </Button>
  );
  return (
    <Dialog title="Set up a run" width="medium" footer={footer} onClose={onClose}>
      <div className="grid gap-2">
        <div role="group" aria-label="Beaker" className={codexCss.beakerChoice}>
          {edition.pools.beakers.map((id) => (
            <BeakerButton
              key={id}
              id={id}
              isChosen={id === setup.beaker}
              runsToGo={edition.unlocks.findIndex((unlock) => unlock.id === id) + 1 - setup.unlocks}
            />
          ))}
        </div>
        <Card face={faceOfBeaker(edition, setup.beaker)} />
        <Choice
          label="Stake"
          value={setup.stake}
          options={edition.stakes.map(({ name }, index) => ({
            value: index + 1,
            label: name,
            disabled: index >= highestStake(edition, current),
          }))}
          onChange={(stake) => preferences.update({ stake })}
        />
        <p className="text-sm text-muted">
          {edition.stakes
            .slice(Math.min(1, setup.stake - 1), setup.stake)
            .map(textOf)
            .join(' ')}
          {setup.stake === highestStake(edition, current) &&
            setup.stake < edition.stakes.length &&
            ' A win opens the next stake.'}
        </p>
        <SeedField value={seed} onChange={setSeed} />
      </div>
    </Dialog>
  );
}

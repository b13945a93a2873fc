import { range } from 'es-toolkit';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Dialog } from '../../../../ui/controls/Dialog';
import { sayRefused } from '../../../../ui/feedback/notify';
import { useGame } from '../../../../ui/play/definition';
import { SeedField, typedSeed } from '../../../../ui/play/home/SeedField';
import { startMatch } from '../../../../ui/play/match-actions';
import { preferences } from '../../preferences';
import { gateOf, lockedBlueprints, profile } from '../../progress';
import type { DifficultyId } from '../../rules/content/difficulties';
import { SmithPicker } from '../parts/SmithPicker';
import { useEdition } from '../use-edition';
import { useChosenSetup } from './chosen-setup';
import { namedSmiths, Names } from './Names';

export function NewRunDialog({ players, onClose }: { players: number; onClose: () => void }): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { difficulty, smith, partner, tier } = useChosenSetup();
  const { wins, tier: highestTier } = useStore(profile);
  const [seed, setSeed] = useState('');
  const isRelay = players > 1;

  const options = edition.pools.difficulties.map((value) => ({
    value,
    label: (
      <>
        {gateOf(edition, value, wins) && <Lock role="img" aria-label="Locked" className="size-4!" />}
        {edition.difficulties[value].name}
      </>
    ),
  }));

  function choose(wanted: DifficultyId): void {
    const gate = gateOf(edition, wanted, wins);
    if (gate)
      sayRefused(
        `Win a run on ${edition.difficulties[gate].name} to open ${edition.difficulties[wanted].name}.`,
      );
    else preferences.update({ difficulty: wanted });
  }

  function start(): void {
    // A typed seed plays with the whole library, so that it is the same run for everyone.
    const locked = typedSeed(seed) ? [] : lockedBlueprints(edition);
    startMatch(game, {
      setup: { players, difficulty, locked, smith, tier, ...(isRelay && { partner }) },
      seed: typedSeed(seed),
      players: isRelay ? namedSmiths() : undefined,
    });
  }

  const footer = (
    <Button look="primary" data-focus-first className="text-lg" onClick={start}>
      Start
    </Button>
  );
  return (
    <Dialog
      scrolls
      title={isRelay ? 'Relay for two' : 'Set up a run'}
      width="medium"
      footer={footer}
      onClose={onClose}
    >
      <div className="grid gap-3">
        {isRelay && <Names>Take turns, a piece each, on one stack.</Names>}
        {isRelay && <p>Sun plays as</p>}
        <SmithPicker
          label={isRelay ? 'Sun’s smith' : 'Smith'}
          value={smith}
          onChange={(id) => preferences.update({ smith: id })}
        />
        {isRelay && (
          <>
            <p>Moon plays as</p>
            <SmithPicker
              label="Moon’s smith"
              value={partner}
              onChange={(id) => preferences.update({ partner: id })}
            />
          </>
        )}
        <div className="max-sm:[&_button]:basis-2/5">
          <Choice label="Difficulty" value={difficulty} options={options} onChange={choose} />
          <p className="mt-1 text-sm text-muted">{edition.difficulties[difficulty].text}</p>
        </div>
        {highestTier > 0 && (
          <div>
            <Choice
              label="Tier"
              value={tier}
              options={range(Math.min(highestTier, edition.tiers.length) + 1).map((value) => ({
                value,
                label: value || 'None',
              }))}
              onChange={(value) => preferences.update({ tier: value })}
            />
            <p className="mt-1 text-sm text-muted">
              {edition.tiers
                .slice(0, tier)
                .map(({ text }) => text)
                .join(' ') || 'Each tier adds one rule, and a win opens the next.'}
            </p>
          </div>
        )}
        <SeedField value={seed} onChange={setSeed} />
      </div>
    </Dialog>
  );
}

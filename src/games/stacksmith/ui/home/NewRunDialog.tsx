import { Lock } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { clip, MAX_NAME_LENGTH } from '../../../../engine/core/limits';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Dialog } from '../../../../ui/controls/Dialog';
import { TextField } from '../../../../ui/controls/TextField';
import { sayRefused } from '../../../../ui/feedback/notify';
import { useGame } from '../../../../ui/game/definition';
import { startMatch } from '../../../../ui/game/match-actions';
import { SeedField, typedSeed } from '../../../../ui/game/SeedField';
import { SMITHS } from '../../art/ingots';
import { preferences } from '../../preferences';
import { gateOf, lockedBlueprints, profile } from '../../profile';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../../rules/content/difficulties';
import type { DifficultyId } from '../../rules/content/difficulties';
import { useDifficulty } from './use-difficulty';

function Names(): ReactElement {
  const names = useStore(preferences, (chosen) => chosen.names);
  function rename(seat: number, text: string): void {
    const name = clip(text, MAX_NAME_LENGTH);
    preferences.update({ names: seat === 0 ? [name, names[1]] : [names[0], name] });
  }
  return (
    <>
      <p className="text-sm text-muted">
        Take turns, a piece each, on one stack. Share a keyboard or a touch screen, or plug in controllers: a
        lone one is Moon’s.
      </p>
      <div className="grid grid-cols-2 gap-2">
        {SMITHS.map(({ sign }, seat) => (
          <TextField
            key={sign}
            label={`${sign}’s name`}
            placeholder={sign}
            value={names[seat]}
            onChange={(text) => rename(seat, text)}
          />
        ))}
      </div>
    </>
  );
}

export function NewRunDialog({ players, onClose }: { players: number; onClose: () => void }): ReactElement {
  const game = useGame();
  const { names } = useStore(preferences);
  const difficulty = useDifficulty();
  const wins = useStore(profile, (earned) => earned.wins);
  const [seed, setSeed] = useState('');
  const isRelay = players > 1;

  const options = DIFFICULTY_IDS.map((value) => ({
    value,
    label: (
      <>
        {gateOf(value, wins) && <Lock role="img" aria-label="Locked" className="size-4!" />}
        {DIFFICULTIES[value].name}
      </>
    ),
  }));

  function choose(wanted: DifficultyId): void {
    const gate = gateOf(wanted, wins);
    if (gate) sayRefused(`Win a run on ${DIFFICULTIES[gate].name} to open ${DIFFICULTIES[wanted].name}.`);
    else preferences.update({ difficulty: wanted });
  }

  function start(): void {
    const smiths = SMITHS.map(({ sign }, seat) => ({ name: names[seat]?.trim() || sign }));
    // A typed seed plays with the whole library, so that it is the same run for everyone.
    const locked = typedSeed(seed) ? [] : lockedBlueprints();
    startMatch(game, {
      setup: { players, difficulty, locked },
      seed: typedSeed(seed),
      players: isRelay ? smiths : undefined,
    });
  }

  const footer = (
    <Button look="primary" data-focus-first className="text-lg" onClick={start}>
      Start
    </Button>
  );
  return (
    <Dialog
      title={isRelay ? 'Relay for two' : 'Set up a run'}
      width="medium"
      footer={footer}
      onClose={onClose}
    >
      <div className="grid gap-3">
        {isRelay && <Names />}
        <div className="max-sm:[&_button]:basis-2/5">
          <Choice label="Difficulty" value={difficulty} options={options} onChange={choose} />
          <p className="mt-1 text-sm text-muted">{DIFFICULTIES[difficulty].text}</p>
        </div>
        <SeedField value={seed} onChange={setSeed} />
      </div>
    </Dialog>
  );
}

import { range } from 'es-toolkit';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { clip, MAX_NAME_LENGTH } from '../../../../engine/core/limits';
import type { NewMatch } from '../../../../engine/match/new-record';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Dialog } from '../../../../ui/controls/Dialog';
import { TextField } from '../../../../ui/controls/TextField';
import { useGame } from '../../../../ui/play/definition';
import { SeedField, typedSeed } from '../../../../ui/play/home/SeedField';
import { startMatch } from '../../../../ui/play/match-actions';
import { challengeTable, progress } from '../../progress';
import { CHECKPOINT_EVERY } from '../../rules/setup';
import { useEdition } from '../use-edition';
import { YOU } from '../words';
import { BestScores } from './BestScores';

interface Props {
  readonly onClose: () => void;
}

function StartDialog(props: Props & { title: string; request: NewMatch; children: ReactNode }): ReactElement {
  const { title, request, onClose, children } = props;
  const game = useGame();
  const [seed, setSeed] = useState('');
  const footer = (
    <Button look="primary" type="submit" form="stacks-start" data-focus-first>
      Start
    </Button>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <form
        id="stacks-start"
        className="flex flex-col gap-3"
        action={() => startMatch(game, { ...request, seed: typedSeed(seed) })}
      >
        {children}
        <SeedField value={seed} onChange={setSeed} />
      </form>
    </Dialog>
  );
}

const LEVELS_SHOWN = 4;
const SOLO_MODES = [
  { value: 'classic', label: 'Classic' },
  { value: 'challenge', label: 'Challenge' },
] as const;

export function OptionsDialog({ onClose }: Props): ReactElement {
  const edition = useEdition();
  const highestLevel = useStore(progress, (current) => current.highestLevel);
  const [mode, setMode] = useState<'classic' | 'challenge'>('classic');
  const [startLevel, setStartLevel] = useState(1);
  const shown = Math.max(LEVELS_SHOWN, Math.floor(highestLevel / CHECKPOINT_EVERY) + 1);
  const fifths = range(shown).map((index) => (index + 1) * CHECKPOINT_EVERY);
  const levels = [1, ...fifths].map((value) => {
    const disabled = value > highestLevel;
    return {
      value,
      disabled,
      label: (
        <>
          {disabled && <Lock className="-mr-1 size-3" />}
          {value}
        </>
      ),
    };
  });
  const setup = mode === 'classic' ? { mode, startLevel } : { mode };
  return (
    <StartDialog title="New game" request={{ setup }} onClose={onClose}>
      <Choice label="Mode" value={mode} options={SOLO_MODES} onChange={setMode} />
      {mode === 'classic' && (
        <div>
          <Choice label="Start at level" value={startLevel} options={levels} onChange={setStartLevel} />
          <p className="mt-1 text-sm text-muted">Reach a level in Classic to unlock it.</p>
        </div>
      )}
      <BestScores table={mode === 'classic' ? mode : challengeTable(edition)} />
      {mode === 'challenge' && <BestScores table="challenge" heading="Before chains multiplied" />}
    </StartDialog>
  );
}

const OPPONENTS = [
  { value: 'person', label: 'A friend' },
  { value: 'computer', label: 'The computer' },
] as const;

const STRENGTHS = [
  { value: 'random', label: 'Easy' },
  { value: 'greedy', label: 'Medium' },
  { value: 'wary', label: 'Hard' },
];

export function HotseatDialog({ onClose }: Props): ReactElement {
  const edition = useEdition();
  const [opponent, setOpponent] = useState<'person' | 'computer'>('person');
  const [bot, setBot] = useState('greedy');
  const [names, setNames] = useState(['', '']);
  const defaultNames = opponent === 'person' ? ['Player 1', 'Player 2'] : [YOU];
  const people = defaultNames.map((name, seat) => ({ name: itemAt(names, seat).trim() || name }));
  const players = opponent === 'person' ? people : [...people, { name: 'Computer', bot }];
  return (
    <StartDialog title="Two players" request={{ setup: { mode: 'hotseat' }, players }} onClose={onClose}>
      <p className="text-sm text-muted">
        One board, the same stacks, {edition.tuning.hotseatPlacements} turns each. A burst scores for whoever
        causes it.
      </p>
      <Choice label="Play against" value={opponent} options={OPPONENTS} onChange={setOpponent} />
      {opponent === 'computer' && (
        <Choice label="Strength" value={bot} options={STRENGTHS} onChange={setBot} />
      )}
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {defaultNames.map((defaultName, seat) => (
          <TextField
            key={seat}
            label={seat === 0 ? 'Your name' : 'Their name'}
            placeholder={defaultName}
            value={itemAt(names, seat)}
            onChange={(text) => setNames(names.with(seat, clip(text, MAX_NAME_LENGTH)))}
          />
        ))}
      </div>
    </StartDialog>
  );
}

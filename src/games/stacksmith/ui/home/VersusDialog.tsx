import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { useGame } from '../../../../ui/play/definition';
import { SeedField, typedSeed } from '../../../../ui/play/home/SeedField';
import { startMatch } from '../../../../ui/play/match-actions';
import { Portrait } from '../../art/Portrait';
import { preferences } from '../../preferences';
import { rivalAt, RIVALS } from '../../rules/content/rivals';
import { useEdition } from '../use-edition';
import { namedSmiths, Names } from './Names';

interface OpponentProps {
  /** Null for a friend. */
  readonly pace: number | null;
  readonly label: string;
  readonly children: ReactNode;
}

function Opponent({ pace, label, children }: OpponentProps): ReactElement {
  const chosen = useStore(preferences, ({ rivalPace }) => rivalPace && rivalAt(rivalPace).pace);
  return (
    <Button
      aria-pressed={pace === chosen}
      className="flex-col gap-0.5 border-2 border-transparent px-1 py-1 text-sm last:max-sm:col-span-2 aria-pressed:border-accent"
      onClick={() => preferences.update({ rivalPace: pace })}
    >
      <span className="flex h-16 short:h-11">{children}</span>
      {label}
    </Button>
  );
}

export function VersusDialog({ onClose }: { onClose: () => void }): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const rival = useStore(preferences, ({ rivalPace }) => (rivalPace === null ? null : rivalAt(rivalPace)));
  const [seed, setSeed] = useState('');

  function start(): void {
    const computer = rival && [{ name: 'You' }, { name: edition.enemies[rival.enemy].name, bot: 'greedy' }];
    startMatch(game, {
      setup: rival ? { versus: true, pace: rival.pace } : { versus: true },
      seed: typedSeed(seed),
      players: computer ?? namedSmiths(),
    });
  }

  const footer = (
    <Button look="primary" data-focus-first className="text-lg" onClick={start}>
      Start
    </Button>
  );
  return (
    <Dialog title="Versus" width="medium" footer={footer} onClose={onClose}>
      <div className="grid gap-3">
        <p className="text-sm text-muted">
          Draft from the same cards, then bury each other in junk. Best of three.
        </p>
        <div role="group" aria-label="Opponent" className="grid grid-cols-3 gap-1.5 sm:grid-cols-5">
          {RIVALS.map(({ enemy, level, pace }) => (
            <Opponent key={enemy} pace={pace} label={level}>
              <Portrait figure={enemy} />
            </Opponent>
          ))}
          <Opponent pace={null} label="Two here">
            <Portrait figure="sun" className="sm:hidden" />
            <Portrait figure="moon" />
          </Opponent>
        </div>
        {rival ? (
          <p className="text-sm text-muted">
            {edition.enemies[rival.enemy].name} places {Math.round(rival.pace * 60)} pieces a minute.
          </p>
        ) : (
          <Names>A board each, side by side.</Names>
        )}
        <SeedField value={seed} onChange={setSeed} />
      </div>
    </Dialog>
  );
}

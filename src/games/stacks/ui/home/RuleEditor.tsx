import { range } from 'es-toolkit';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Section } from '../../../../ui/controls/Section';
import { Slider } from '../../../../ui/controls/Slider';
import { BOARD_SIZES } from '../../rules/grid';
import { MIN_TARGET, NO_EDITS, START_COLOURS, THRESHOLD } from '../../rules/setup';
import type { Edits } from '../../rules/setup';
import { preferences } from '../preferences';
import { useEdition } from '../use-edition';

const LEVELS_PER_PAGE = 5;
const TARGET_STEP = 10;
const SIZES = BOARD_SIZES.map((value) => ({ value, label: `${value} cells` }));
const COLOUR_COUNTS = START_COLOURS.map((value) => ({ value, label: value }));

function edit(change: Partial<Edits>): void {
  preferences.update(({ edits }) => ({ edits: { ...edits, ...change } }));
}

function TargetEditor({ targets }: Pick<Edits, 'targets'>): ReactElement {
  const edition = useEdition();
  const [first, setFirst] = useState(1);
  const last = first + LEVELS_PER_PAGE - 1;

  function setTarget(level: number, target: number): void {
    const { [level]: _before, ...others } = targets;
    edit({
      targets: target === edition.levels.standardTarget(level) ? others : { ...others, [level]: target },
    });
  }

  return (
    <Section title="Level targets" onReset={() => edit({ targets: {} })}>
      <div className="flex items-center justify-between rounded-2xl bg-page">
        <IconButton
          label="Earlier levels"
          disabled={first === 1}
          onClick={() => setFirst(first - LEVELS_PER_PAGE)}
        >
          <ChevronLeft />
        </IconButton>
        Levels {first} to {last}
        <IconButton label="Later levels" onClick={() => setFirst(last + 1)}>
          <ChevronRight />
        </IconButton>
      </div>
      {range(LEVELS_PER_PAGE)
        .map((offset) => first + offset)
        .map((level) => (
          <Slider
            key={level}
            label={`Level ${level}`}
            min={MIN_TARGET}
            max={3 * edition.levels.standardTarget(last)}
            step={TARGET_STEP}
            value={targets[level] ?? edition.levels.standardTarget(level)}
            format={(points) => `${points} points`}
            onChange={(target) => setTarget(level, target)}
          />
        ))}
    </Section>
  );
}

/** The four properties of edit mode that change the rules. */
export function RuleEditor(): ReactElement {
  const edits = useStore(preferences, (current) => current.edits);
  return (
    <>
      <Section title="Rules" onReset={() => edit({ ...NO_EDITS, targets: edits.targets })}>
        <Choice label="Board" value={edits.cells} options={SIZES} onChange={(cells) => edit({ cells })} />
        <Choice
          label="Starting colours"
          value={edits.colours}
          options={COLOUR_COUNTS}
          onChange={(colours) => edit({ colours })}
        />
        <Slider
          {...THRESHOLD}
          label="A run bursts at"
          value={edits.threshold}
          format={(tiles) => `${tiles} tiles`}
          onChange={(threshold) => edit({ threshold })}
        />
      </Section>
      <TargetEditor targets={edits.targets} />
    </>
  );
}

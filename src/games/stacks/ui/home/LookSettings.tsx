import { isEqual } from 'es-toolkit';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { chooseLook } from '../../../../engine/career/looks';
import { itemAt } from '../../../../engine/core/arrays';
import { parseHexColour } from '../../../../ui/colour';
import { Choice } from '../../../../ui/controls/Choice';
import { Section } from '../../../../ui/controls/Section';
import { Slider } from '../../../../ui/controls/Slider';
import { TextField } from '../../../../ui/controls/TextField';
import { COLOUR_SAFE_PALETTE, colourFault, type Palette, STANDARD_PALETTE } from '../../art/palette';
import { SYMBOLS } from '../../art/symbols';
import { rules } from '../../rules/rules';
import { preferences, SLIDE_MS } from '../preferences';
import { StackIcon } from '../StackIcon';

const PRESETS = [
  { value: STANDARD_PALETTE.join(), label: 'Standard' },
  { value: COLOUR_SAFE_PALETTE.join(), label: 'Colour-safe' },
];
const FULL_HEX_LENGTH = 7;

/** An earned tile set would hide the choice. */
function choosePalette(palette: Palette): void {
  if (!isEqual(palette, preferences.getState().palette)) chooseLook(rules.id, null);
  preferences.update({ palette });
}

function ColourField({
  index,
  onFault,
}: {
  index: number;
  onFault: (fault: string | null) => void;
}): ReactElement {
  const palette = useStore(preferences, (current) => current.palette);
  const [draft, setDraft] = useState<string | null>(null);
  const { name } = itemAt(SYMBOLS, index);
  const label = name.charAt(0).toUpperCase() + name.slice(1);

  function choose(text: string): void {
    const colour = parseHexColour(text);
    const fault = colour
      ? colourFault(colour, palette.toSpliced(index, 1))
      : `“${text}” is not a colour. Write it like #FF4757.`;
    onFault(fault);
    if (colour && !fault) choosePalette(palette.with(index, colour));
  }

  function type(text: string): void {
    setDraft(text);
    if (text.length >= FULL_HEX_LENGTH) choose(text);
  }

  function finishTyping(): void {
    if (draft !== null) choose(draft);
    setDraft(null);
  }

  return (
    <div className="flex items-end gap-1.5">
      <label className="relative grid size-11 shrink-0 cursor-pointer place-items-center rounded-xl outline-ink has-focus-visible:outline-3">
        <StackIcon stack={String(index).repeat(2)} className="w-11" />
        <input
          type="color"
          aria-label={`Pick the ${name} colour`}
          value={itemAt(palette, index)}
          onChange={(event) => choose(event.target.value)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </label>
      <TextField
        label={label}
        value={draft ?? itemAt(palette, index)}
        onChange={type}
        onBlur={finishTyping}
      />
    </div>
  );
}

/** The two properties of edit mode that change no result, and so apply to every game. */
export function LookSettings(): ReactElement {
  const { palette, slideMs } = useStore(preferences);
  const [fault, setFault] = useState<string | null>(null);

  function choosePreset(preset: string): void {
    setFault(null);
    choosePalette(preset.split(','));
  }

  return (
    <>
      <Section title="Colours" onReset={() => choosePreset(STANDARD_PALETTE.join())}>
        <Choice hideLabel label="Palette" value={palette.join()} options={PRESETS} onChange={choosePreset} />
        {fault && (
          <p role="alert" className="text-sm wrap-anywhere text-danger">
            {fault}
          </p>
        )}
        <div className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2 text-sm">
          {SYMBOLS.map(({ name }, index) => (
            <ColourField key={name} index={index} onFault={setFault} />
          ))}
        </div>
      </Section>
      <Section
        title="Animation"
        onReset={() => preferences.update({ slideMs: preferences.defaults.slideMs })}
      >
        <Slider
          {...SLIDE_MS}
          label="A tile crosses in"
          step={25}
          value={slideMs}
          format={(ms) => `${ms} ms`}
          onChange={(ms) => preferences.update({ slideMs: ms })}
        />
      </Section>
    </>
  );
}

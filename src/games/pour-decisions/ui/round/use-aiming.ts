import { useState } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { sayRefused } from '../../../../ui/feedback/notify';
import { mouthOf } from '../../rules/layout';
import { WIDTH } from '../../rules/sand/grid';
import type { Aim } from '../../rules/sand/jet';
import { activeEffectsOf } from '../../rules/scoring/active-effects';
import { CLINK, NOTCH } from '../../scene/sounds';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';

/** What the player has chosen but not yet played. */
export interface Aiming {
  /** The chosen vial's place in the hand. */
  readonly place: number;
  readonly aim: Aim;
  /** The places marked for a redraw; null unless one is being chosen. */
  readonly marked: readonly number[] | null;
  /** True from a pour until the next choice, while its numbers stay in the beaker. */
  readonly isAdmiring: boolean;
  readonly choose: (place: number) => void;
  readonly toggleMark: (place: number) => void;
  readonly moveTo: (x: number) => void;
  readonly tiltTo: (tilt: number) => void;
  readonly pour: () => void;
  /** Starts choosing what to redraw, or redraws what was chosen. */
  readonly redraw: () => void;
  readonly cancelRedraw: () => void;
}

function clamp(value: number, low: number, high: number): number {
  // Adding zero turns a rounded -0 into the 0 that a save would bring back.
  return Math.max(low, Math.min(high, Math.round(value))) + 0;
}

export function useAiming(): Aiming {
  const edition = useEdition();
  const { table, act, canAct } = useRun();
  const { bench } = table;
  const [chosen, setChosen] = useState(0);
  const [aim, setAim] = useState<Aim>({ x: WIDTH / 2, tilt: 0 });
  const [marked, setMarked] = useState<readonly number[] | null>(null);
  const [lastAimedAfter, setLastAimedAfter] = useState(bench.poured.length);
  const place = Math.min(chosen, bench.hand.length - 1);
  const isOpen = canAct && table.phase.kind === 'round';

  function whenOpen<Value>(change: (value: Value) => void): (value: Value) => void {
    return (value) => {
      if (!isOpen) return;
      setLastAimedAfter(bench.poured.length);
      change(value);
    };
  }

  function tiltTo(wanted: number): void {
    const { maxTilt } = activeEffectsOf(table).terms;
    const tilt = clamp(wanted, -maxTilt, maxTilt);
    if (maxTilt === 0 && Math.round(wanted) !== 0) sayRefused('Vials cannot be tilted in this round.');
    if (tilt === aim.tilt) return;
    playSound(NOTCH, { pitch: tilt });
    setAim((current) => ({ ...current, tilt }));
  }

  function redraw(): void {
    if (!isOpen) return;
    if (bench.redraws === 0) return sayRefused('You have no redraws left.');
    if (marked && marked.length > 0) act({ type: 'redraw', vials: [...marked] });
    setMarked(marked ? null : []);
  }

  return {
    place,
    aim,
    marked,
    isAdmiring: lastAimedAfter !== bench.poured.length,
    choose: whenOpen((next: number) => {
      playSound(CLINK, { pitch: next });
      setChosen(next);
    }),
    toggleMark: whenOpen((other: number) => {
      playSound(CLINK, { pitch: -5 });
      setChosen(other);
      setMarked(
        marked?.includes(other) ? marked.filter((each) => each !== other) : [...(marked ?? []), other],
      );
    }),
    moveTo: whenOpen((wanted: number) => {
      const x = clamp(wanted, ...mouthOf(edition.beakers[table.setup.beaker]));
      setAim((current) => (current.x === x ? current : { ...current, x }));
    }),
    tiltTo: whenOpen(tiltTo),
    pour() {
      if (isOpen && !marked) act({ type: 'pour', vial: place, ...aim });
    },
    redraw,
    cancelRedraw: () => setMarked(null),
  };
}

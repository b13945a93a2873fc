import { useState } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { sayRefused } from '../../../../ui/feedback/notify';
import { mouthOf } from '../../rules/layout';
import { WIDTH } from '../../rules/sand/grid';
import type { Aim } from '../../rules/sand/jet';
import { activeEffectsOf } from '../../rules/scoring/active-effects';
import { toolsOf } from '../../rules/tools';
import { CLINK, NOTCH } from '../../scene/sounds';
import { takeBack } from '../take-back';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';
import { useTool, type ToolHandling } from './use-tool';

/** What the player has chosen but not yet played. */
export interface Aiming {
  /** The chosen vial's place in the hand. */
  readonly place: number;
  readonly aim: Aim;
  /** The places marked for a redraw; null unless one is being chosen. */
  readonly marked: readonly number[] | null;
  /** True from a pour until the next choice, while its numbers stay in the beaker. */
  readonly isAdmiring: boolean;
  readonly tool: ToolHandling;
  /** The column of whatever the pointer moves now: the tool that is being placed, or else the vial. */
  readonly column: number;
  /** Takes up a tool, or puts it back if it is already in hand. */
  readonly toggleTool: (slot: number) => void;
  /** Each tool in turn, and then none. */
  readonly nextTool: () => void;
  readonly choose: (place: number) => void;
  readonly toggleMark: (place: number) => void;
  readonly moveTo: (x: number) => void;
  readonly tiltTo: (tilt: number) => void;
  /** Pours, or first sets down the tool that is being placed. */
  readonly pour: () => void;
  /** Starts choosing what to redraw, or redraws what was chosen. In a puzzle, it takes the last pour back. */
  readonly redraw: () => void;
  readonly cancelRedraw: () => void;
}

function clamp(value: number, low: number, high: number): number {
  // Adding zero turns a rounded -0 into the 0 that a save would bring back.
  return Math.max(low, Math.min(high, Math.round(value))) + 0;
}

export function useAiming(): Aiming {
  const edition = useEdition();
  const { match, table, act, canAct } = useRun();
  const tool = useTool(table);
  const placing = tool.armed?.isPlacing ? tool.armed : null;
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
    if (table.setup.puzzle) return takeBack(match);
    if (bench.redraws === 0) return sayRefused('You have no redraws left.');
    if (marked && marked.length > 0) act({ type: 'redraw', vials: [...marked] });
    if (tool.armed) tool.arm(null, 0);
    setMarked(marked ? null : []);
  }

  const arm = whenOpen((slot: number | null) => {
    setMarked(null);
    tool.arm(slot, aim.x);
  });

  return {
    place,
    aim,
    marked,
    isAdmiring: lastAimedAfter !== bench.poured.length && bench.poured.length > 0,
    tool,
    column: placing?.x ?? aim.x,
    toggleTool: (slot) => arm(tool.armed?.slot === slot ? null : slot),
    nextTool() {
      if (toolsOf(table.run).length === 0) return sayRefused('You have no tools.');
      arm((tool.armed?.slot ?? -1) + 1);
    },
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
      if (placing) return tool.moveTo(wanted);
      const x = clamp(wanted, ...mouthOf(edition.beakers[table.setup.beaker]));
      setAim((current) => (current.x === x ? current : { ...current, x }));
    }),
    tiltTo: whenOpen(tiltTo),
    pour() {
      if (!isOpen || marked) return;
      if (placing) tool.place();
      else act({ type: 'pour', vial: place, ...aim, ...(tool.choice && { tool: tool.choice }) });
    },
    redraw,
    cancelRedraw: () => setMarked(null),
  };
}

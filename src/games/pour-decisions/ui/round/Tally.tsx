import { Link2, Shapes } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { BottlePicture } from '../../art/Bottle';
import { EMBLEMS } from '../../art/reaction-marks';
import { REACTIONS } from '../../rules/content/reactions';
import { nameOfVial } from '../../rules/content/vials';
import { formatNumber } from '../../rules/numbers';
import type { Reacted } from '../../rules/sand/ledger';
import type { Entry, Source, Step } from '../../rules/state';
import { totalOf } from '../../rules/tally';
import { faceOf, faceOfBoss } from '../parts/faces';
import { Mark } from '../parts/Mark';
import { amountOf, nameOfSource, plural } from '../words';

const UNITS = { chips: 'chips', mult: 'mult', times: 'mult', money: '' };

export function chipsIn({ tally }: Entry): (reacted: Reacted) => number {
  return ({ id }) =>
    tally.steps.find(({ source }) => source.kind === 'reaction' && source.id === id)?.amount ?? 0;
}

function pictureOf(source: Source, entry?: Entry): ReactNode {
  switch (source.kind) {
    case 'reaction':
      return <Mark id={source.id} />;
    case 'study':
      return <Mark id={EMBLEMS[source.id]} />;
    case 'catalyst':
    case 'upgrade':
      return faceOf(source).picture;
    case 'boss':
      return faceOfBoss(source.id).picture;
    case 'vial':
      return entry && <BottlePicture vial={entry.moment.vial} />;
    case 'variety':
      return <Shapes aria-hidden />;
    case 'chain':
      return <Link2 aria-hidden />;
    default:
      return null;
  }
}

/** Why a line is worth what it is. */
function detailOf(source: Source, { outcome: { reactions }, moment }: Entry): string {
  if (source.kind === 'variety') return `${reactions.length} kinds`;
  if (source.kind === 'chain') return plural(Math.max(...reactions.map(({ depth }) => depth)) - 1, 'link');
  if (source.kind === 'vial') return nameOfVial(moment.vial);
  const reacted = reactions.find(({ id }) => source.kind === 'reaction' && id === source.id);
  if (!reacted) return '';
  return `×${reacted.cells}${reacted.parent ? ` from ${REACTIONS[reacted.parent].name}` : ''}`;
}

/** Lines of a tally or a pay slip, kept scrolled to the newest. */
export function Lines({ steps, entry }: { steps: readonly Step[]; entry?: Entry }): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (steps.length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [steps.length]);
  return (
    <ol ref={list} className="lines">
      {steps.map((step, index) => (
        <li key={index}>
          <span className="line-picture">{pictureOf(step.source, entry)}</span>
          <span className="truncate">
            {nameOfSource(step.source)} {entry && <small>{detailOf(step.source, entry)}</small>}
          </span>
          <b data-op={step.op}>
            {amountOf(step)} <small>{UNITS[step.op]}</small>
          </b>
        </li>
      ))}
    </ol>
  );
}

function Figure({ op, label, value }: { op: string; label: string; value: string }): ReactElement {
  return (
    <span data-figure={op}>
      <b key={value} data-long={value.length > 5 || undefined}>
        {value}
      </b>
      <small>{label}</small>
    </span>
  );
}

/** Chips × mult = score, as far as `steps` of the tally have been counted. */
export function Sum({ entry, steps }: { entry: Entry | undefined; steps: number }): ReactElement {
  const all = entry?.tally.steps ?? [];
  const { chips, mult, score } = totalOf(all.slice(0, steps));
  return (
    <span className="sum">
      <Figure op="chips" label="chips" value={formatNumber(chips)} />×
      <Figure op="mult" label="mult" value={formatNumber(mult || 1)} />=
      <Figure op="score" label="score" value={entry && steps > all.length ? formatNumber(score) : '?'} />
    </span>
  );
}

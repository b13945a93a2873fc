import { useEffect } from 'react';
import type { ReactElement } from 'react';
import { prefersReducedMotion } from '../../../../engine/storage/settings';
import { formatNumber } from '../../rules/scoring/numbers';
import { totalOf } from '../../rules/scoring/tally';
import type { Entry } from '../../rules/state';
import { intensityOf } from '../../scene/pacing';
import { OP_CLASSES } from '../parts/Prose';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { usePourProgress, useRun } from '../use-run';
import { amountOf, nameOfSource } from '../words';
import { pictureOf } from './Tally';

const SHAKE_MS = 260;
/** In percent of the beaker's size. */
const HARDEST_SHAKE = 1.6;

function shake(element: Element, strength: number): void {
  const reach = strength * HARDEST_SHAKE;
  const translate = [0, -1, 0.8, -0.5, 0.2, 0].map((swing) => `${swing * reach}% ${swing * reach * -0.4}%`);
  element.animate({ translate }, SHAKE_MS);
}

/** The length of the chain so far, while the sand runs. */
function ChainDepth(): ReactElement | null {
  const depth = usePourProgress(({ reactions }) => Math.max(0, ...reactions.map((reacted) => reacted.depth)));
  if (depth < 2) return null;
  return (
    <p key={depth} aria-hidden className={css.chainDepth} style={{ '--depth': Math.min(depth, 7) }}>
      <small>Chain</small>
      {depth}
    </p>
  );
}

/** A pour's tally, staged over the beaker: each line fires in turn, and then chips and mult meet. */
export function Climax({ entry, beaker }: { entry: Entry; beaker: Element | null }): ReactElement | null {
  const edition = useEdition();
  const { target } = useRun().table.bench;
  const count = usePourProgress(({ steps }) => steps);
  const { steps } = entry.tally;
  const { chips, mult, score } = totalOf(steps.slice(0, count));
  const step = steps[count - 1];
  const isDone = count > steps.length;
  const intensity = intensityOf(score, target);
  const isBlow = isDone || step?.op === 'times';

  useEffect(() => {
    if (beaker && isBlow && !prefersReducedMotion()) shake(beaker, intensity);
  }, [beaker, isBlow, intensity, count]);

  if (count === 0) return <ChainDepth />;
  if (entry.tally.score === 0) return null;
  return (
    <div
      aria-hidden
      data-done={isDone || undefined}
      className={css.climax}
      style={{ '--intensity': intensity }}
    >
      {step && step.source.kind !== 'base' && (
        <p key={count} className={`${css.climaxStep} ${css.paper}`}>
          <span className={css.linePicture}>{pictureOf(edition, step.source, entry)}</span>
          {nameOfSource(edition, step.source)}
          <b className={OP_CLASSES[step.op]}>{amountOf(step)}</b>
        </p>
      )}
      <b key={`chips ${chips}`} data-figure="chips">
        {formatNumber(chips)}
      </b>
      <i>×</i>
      <b key={`mult ${mult}`} data-figure="mult">
        {formatNumber(mult || 1)}
      </b>
      {isDone && <strong>{formatNumber(score)}</strong>}
    </div>
  );
}

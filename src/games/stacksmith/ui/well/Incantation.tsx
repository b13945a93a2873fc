import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { Emblem } from '../../art/Emblem';
import { WARNING } from '../../scene/sounds';
import { useWell } from '../live-context';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useCountdown } from './countdown';

interface Props {
  readonly isSilent?: boolean;
  /** Shown while no curse is coming. */
  readonly children?: ReactNode;
}

/** The coming curse and its countdown. */
export function Incantation({ isSilent = false, children }: Props): ReactNode {
  const edition = useEdition();
  const incantation = useWell((view) => view.incantation);
  const { seconds, progress, isNear } = useCountdown();
  const warning = isNear && !isSilent ? Math.ceil(seconds) : 0;
  useEffect(() => {
    if (warning > 0) playSound(WARNING, { pitch: 3 - warning });
  }, [warning]);
  if (!incantation) return children;
  const { curse, power, isWarded } = incantation;
  return (
    <div
      role="timer"
      aria-label="Coming curse"
      data-coach="curse"
      data-near={isNear}
      className={css.incantation}
    >
      <div className={css.incantationFill} style={{ scale: `${progress} 1` }} />
      <Emblem id={isWarded ? 'hexUmbrella' : curse} />
      <b>{edition.curses[curse].name}</b>
      <span className={css.incantationText}>
        {isWarded ? 'Warded off: it will do nothing.' : edition.curses[curse].text(power)}
      </span>
      <span className={css.incantationClock}>{seconds.toFixed(1)}</span>
    </div>
  );
}

import type { ReactElement } from 'react';
import { useCallback } from 'react';
import { abilityOf } from '../../rules/fight/pressure';
import { isDuel } from '../../rules/game';
import type { GameEvent, TallyLine, View } from '../../rules/game';
import { TICKS_PER_SECOND } from '../../rules/well/time';
import { useLivePlay, useWell } from '../live-context';
import css from '../styles/index.module.css';
import { useLatest } from './use-latest';

const SHOWN_MS = 2200;
const BIG_BLOW = 60;
const NEWS: Partial<Record<GameEvent['type'], string>> = {
  warded: 'Warded',
  vented: 'Vented',
  staged: 'Next phase',
  interrupted: 'Curse warded',
  uncharged: 'Not charged yet',
  needless: 'No use for it yet',
};

interface Callout {
  readonly headline: string;
  readonly isBig?: boolean;
  readonly tally?: readonly TallyLine[];
  readonly notes?: readonly string[];
}

/** A run's first fight says what the ability does, each time that it is ready. */
function introduceAbility(view: View): Callout | null {
  if (isDuel(view) || view.phase.kind !== 'fight' || view.stats.victories > 0) return null;
  const ability = abilityOf(view, view.phase.owner);
  return ability && { headline: `${ability.name} ready`, notes: [ability.text] };
}

function calloutFor(event: GameEvent, pays: boolean, view: View): Callout | null {
  if (event.type === 'charged') return introduceAbility(view);
  if (event.type === 'parried') return { headline: `Parried ${event.power}` };
  if (event.type === 'struck')
    return { headline: event.name, notes: event.damage > 0 ? [`${event.damage} damage`] : [] };
  if (event.type !== 'locked') {
    const headline = NEWS[event.type];
    return headline ? { headline } : null;
  }
  const { damage, pay, delay, tally } = event.blow;
  if (damage === 0) return event.lock.isSpin ? { headline: 'Spin' } : null;
  if (!pays) return { headline: String(damage), isBig: damage >= BIG_BLOW, tally };
  const notes = [`Pays $${pay}`];
  if (delay > 0) notes.push(`Curse +${(delay / TICKS_PER_SECOND).toFixed(1)} s`);
  return { headline: String(damage), isBig: damage >= BIG_BLOW, tally, notes };
}

/** The score of the latest clear, line by line. */
export function Callouts(): ReactElement | null {
  const { match, live } = useLivePlay();
  const { versus, mode, short } = match.info.setup;
  // Only a run earns money.
  const pays = !versus && !mode && !short;
  const shown = useLatest(
    useCallback((event: GameEvent) => calloutFor(event, pays, live.view), [pays, live]),
    SHOWN_MS,
  );
  const hasEnded = useWell(({ ending }) => ending !== null);
  if (!shown) return null;
  const { headline, isBig, tally, notes = [] } = shown.value;
  return (
    <div
      key={shown.key}
      aria-hidden
      className={css.callout}
      data-big={isBig}
      data-words={!tally}
      data-ended={hasEnded}
    >
      <p className={css.engraved}>{headline}</p>
      {tally?.map(({ label, damage }, index) => (
        <p key={index}>
          {label}{' '}
          <b className={damage < 0 ? 'text-danger!' : ''}>{damage < 0 ? `−${-damage}` : `+${damage}`}</b>
        </p>
      ))}
      {notes.map((note) => (
        <p key={note} className="text-muted">
          {note}
        </p>
      ))}
    </div>
  );
}

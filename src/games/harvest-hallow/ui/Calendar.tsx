import { Soup } from 'lucide-react';
import type { ReactElement } from 'react';
import { range } from '../../../engine/core/arrays';
import { EVENTS } from '../rules/content/events';
import type { EventId } from '../rules/content/events';
import type { Table } from '../rules/schemas';
import { FEASTS, ROUNDS } from '../rules/tuning';
import { CardText } from './Amounts';
import { EventIcon } from './art/EventIcon';

/** The six rounds, with the feasts between them. */
export function RoundTrack({ round }: { round: number }): ReactElement {
  return (
    <p
      role="img"
      aria-label={`Round ${round} of ${ROUNDS}`}
      className="flex shrink-0 items-center gap-0.5 text-xs font-extrabold"
    >
      {range(ROUNDS).map((index) => {
        const number = index + 1;
        const feast = FEASTS[number];
        const tone = number < round ? 'bg-ink/15' : 'bg-surface/80';
        return (
          <span key={number} className="contents">
            {number === round ? (
              <span className="rounded-full bg-accent px-2 py-1 font-display text-sm font-bold whitespace-nowrap text-on-accent">
                Round {number}
              </span>
            ) : (
              <span className={`grid size-5 place-items-center rounded-full @max-[22rem]:hidden ${tone}`}>
                {number}
              </span>
            )}
            {feast && (
              <span className="flex flex-col items-center px-0.5 leading-none @max-[22rem]:hidden">
                <Soup className="size-3.5" />
                {feast}
              </span>
            )}
          </span>
        );
      })}
    </p>
  );
}

function EventChip({
  event,
  when,
  withText,
}: {
  event: EventId;
  when: string;
  withText: boolean;
}): ReactElement {
  const { name, text } = EVENTS[event];
  return (
    <span className="flex min-w-0 flex-1 items-center gap-1.5 px-1.5">
      <EventIcon event={event} className="size-7" />
      <span className="min-w-0 text-xs leading-tight">
        <span className={`text-muted ${withText ? '' : 'block'}`}>
          {when}
          {withText && ': '}
        </span>
        <b className={`font-extrabold ${withText ? '' : 'block truncate'}`}>{name}</b>
        {withText && (
          <span className="line-clamp-1">
            <CardText isBrief text={text} />
          </span>
        )}
      </span>
    </span>
  );
}

/** This round's event, and the forecast. */
export function EventStrip({
  table,
  withText,
  onOpen,
}: {
  table: Table;
  withText: boolean;
  onOpen: () => void;
}): ReactElement {
  const [now, next] = table.events.slice(table.round - 1);
  return (
    <button
      type="button"
      data-coach="events"
      className="hh-paper flex min-h-10 w-full min-w-0 items-center divide-x divide-line/50 py-0.5 text-left"
      onClick={onOpen}
    >
      {now && <EventChip event={now} when="This round" withText={withText} />}
      {next && <EventChip event={next} when="Forecast" withText={withText} />}
    </button>
  );
}

import type { ReactElement } from 'react';
import { ClanFace } from '../../art/ClanFace';
import { Picture } from '../../art/Picture';
import type { ClanId } from '../../rules/content/clans';
import { isClosedTo, placeOf } from '../../rules/queries';
import type { PlaceId } from '../../rules/schemas';
import { CLAN_COLOURS } from '../../scene/models/paint';
import { lastWordOf, shortNameOf } from '../narration';
import { labelFor, obstacleFor, Occupants, owningClan, PlaceText, Yield } from '../parts/PlaceFacts';
import type { PlaceProps } from '../parts/PlaceFacts';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import type { Layout } from './use-layout';

interface TextProps extends PlaceProps {
  readonly screen: Layout;
}

/** On a phone its name is short. On a phone on its side, the list beside it has the whole name and what it gives. */
function LandmarkText({ screen, ...place }: TextProps): ReactElement {
  const { table, id } = place;
  const { name } = placeOf(useEdition(), id);
  const names = { wide: name, tall: shortNameOf(name), short: lastWordOf(name) };
  return (
    <>
      <span className={css.signName}>{names[screen]}</span>
      <span className="flex items-center justify-center gap-1">
        {screen !== 'short' && <Yield {...place} />}
        <Occupants table={table} id={id} />
      </span>
    </>
  );
}

/** One line, as Venues stand close together among the other buildings. */
function VenueText({ screen, owner, ...place }: TextProps & { owner: ClanId }): ReactElement {
  const { table, id } = place;
  return (
    <span className="flex items-center gap-0.5">
      <ClanFace clan={owner} className="size-[1.25em]" />
      {screen === 'short' ? <Picture of={id} className="size-[1.5em]" /> : <Yield {...place} />}
      <Occupants table={table} id={id} />
    </span>
  );
}

interface SignProps extends TextProps {
  readonly isChosen: boolean;
  readonly isExplained: boolean;
  readonly onHover: (place: PlaceId | null) => void;
  readonly onPick: (place: PlaceId) => void;
}

/** The signpost at a place's foot. The scene keeps it there. */
export function Sign({ isChosen, isExplained, screen, onHover, onPick, ...place }: SignProps): ReactElement {
  const edition = useEdition();
  const { table, id } = place;
  const { name } = placeOf(edition, id);
  const obstacle = obstacleFor(place);
  const isClosed = isClosedTo(table, place.seat, id);
  const owner = owningClan(table, id);
  return (
    <li data-place={id} className="invisible absolute top-0 left-0 flex size-0 items-center justify-center">
      <button
        type="button"
        aria-label={labelFor(edition, place)}
        aria-pressed={isChosen}
        data-taken={isClosed ? '' : undefined}
        data-special={table.festival?.places.some((special) => special === id) ? '' : undefined}
        data-closed={obstacle ? '' : undefined}
        data-owned={owner ? '' : undefined}
        className={css.sign}
        style={{ '--clan': owner ? CLAN_COLOURS[owner] : undefined }}
        onClick={() => onPick(id)}
        onPointerEnter={({ pointerType, buttons }) => pointerType !== 'touch' && buttons === 0 && onHover(id)}
        onPointerLeave={() => onHover(null)}
      >
        <span data-coach={id} data-sign-board className={css.signBoard}>
          {isClosed && (
            <span className="flex">
              <Occupants table={table} id={id} />
            </span>
          )}
          {!isClosed && owner && <VenueText {...place} screen={screen} owner={owner} />}
          {!isClosed && !owner && <LandmarkText {...place} screen={screen} />}
        </span>
      </button>
      {isExplained && (
        <div
          role="tooltip"
          className={`${css.paper} pointer-events-none absolute top-8 left-0 z-20 w-52 -translate-x-1/2 animate-fade p-2.5 text-sm leading-snug`}
        >
          <p className="font-display text-base font-bold">{name}</p>
          <PlaceText table={table} id={id} />
          {obstacle && <p className="mt-1 font-extrabold text-danger">{obstacle}</p>}
        </div>
      )}
    </li>
  );
}

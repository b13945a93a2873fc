import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { MEDALS } from '../../engine/career/career';
import { counted } from '../../engine/core/text';
import type { League } from '../../engine/net/friends-protocol';
import { catalog } from '../../games/catalog';
import { fitScore } from '../../ui/numbers';
import { METALS } from '../../ui/today/Medals';
import { shownName } from './MemberDialog';
import { type PointsKind, type TableRow, tableRows } from './table-rows';

const SCORE_DIGITS = 4;
const FIVE_COLUMNS = 'grid grid-cols-5 gap-1';

interface Props {
  readonly league: League;
  readonly kind: PointsKind;
  readonly onOpen: (player: string) => void;
}

/** The covers name the columns. A screen reader gets each game's title with its score. */
function ColumnHeads(): ReactElement {
  return (
    <div aria-hidden className={`${FIVE_COLUMNS} -mb-1 px-2.5`}>
      {catalog.map(({ id, title, Cover }) => (
        <span
          key={id}
          title={title}
          className="mx-auto aspect-4/5 w-full max-w-14 overflow-hidden rounded-md short:max-w-9"
        >
          <Cover />
        </span>
      ))}
    </div>
  );
}

function Place({ place }: { place: number | null }): ReactElement {
  const medal = place === null ? undefined : MEDALS[MEDALS.length - place];
  const metal = medal && METALS[medal];
  return (
    <b
      className={`grid size-7 shrink-0 place-items-center rounded-full border-2 text-sm font-extrabold ${metal ? 'text-[#2a1c2e]' : 'border-line text-muted'}`}
      style={metal && { background: metal.face, borderColor: metal.rim }}
    >
      {place ?? '–'}
    </b>
  );
}

function Scores({ row: { member, leads } }: { row: TableRow }): ReactElement {
  return (
    <span className={`${FIVE_COLUMNS} text-xs font-extrabold tabular-nums`}>
      {catalog.map(({ id, title }) => {
        const entry = member.scores.find(({ game }) => game === id);
        const isBest = leads.includes(id);
        const colours = isBest ? 'bg-accent text-on-accent' : 'bg-ink/10';
        return (
          <span
            key={id}
            className={`relative rounded-md py-1 text-center ${entry ? colours : 'bg-ink/5 text-muted'}`}
          >
            <span className="sr-only">{title} </span>
            {entry ? fitScore(entry.score, SCORE_DIGITS) : '–'}
            {isBest && (
              <Crown
                role="img"
                aria-label="best"
                className="absolute -top-2.5 right-0.5 size-3 fill-accent text-accent"
              />
            )}
          </span>
        );
      })}
    </span>
  );
}

function Bar({ share }: { share: number }): ReactElement {
  return (
    <span className="h-2 overflow-hidden rounded-full bg-ink/10">
      <span className="block h-full rounded-full bg-accent" style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function LeagueTable({ league, kind, onOpen }: Props): ReactElement {
  const rows = tableRows(league.members, kind);
  const mostPoints = Math.max(1, ...rows.map(({ points }) => points));
  const isDay = kind === 'dayPoints';
  return (
    <>
      {isDay && <ColumnHeads />}
      <ol aria-label="Table" className="grid grid-cols-1 gap-1.5">
        {rows.map((row) => {
          const { member, place, points } = row;
          const isYou = member.player === league.you;
          return (
            <li key={member.player}>
              <button
                type="button"
                className={`grid w-full grid-cols-1 gap-2 rounded-2xl border-2 bg-page p-2 text-left hover:brightness-125 ${isYou ? 'border-accent/70' : 'border-transparent'}`}
                onClick={() => onOpen(member.player)}
              >
                <span className="flex items-center gap-2">
                  <Place place={place} />
                  <span className="min-w-0 grow leading-tight wrap-anywhere">
                    <bdi className="font-extrabold">{shownName(member)}</bdi>
                    {isYou && <span className="text-muted"> (you)</span>}
                  </span>
                  <b className="font-extrabold whitespace-nowrap text-accent">{counted(points, 'point')}</b>
                </span>
                {isDay ? <Scores row={row} /> : <Bar share={points / mostPoints} />}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

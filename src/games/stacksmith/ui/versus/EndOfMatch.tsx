import { sum } from 'es-toolkit';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { Portrait } from '../../art/Portrait';
import { winsOf } from '../../rules/duel/standing';
import type { Duel } from '../../rules/duel/state';
import { TICKS_PER_SECOND } from '../../rules/well/time';
import { useLivePlay } from '../live-context';
import css from '../styles/index.module.css';
import { clockText } from '../words';
import { duellistAt, duellistsOf } from './seating';

interface Props {
  readonly duel: Duel;
  readonly winner: Seat;
}

function figuresOf({ sides, results }: Duel, seat: Seat): Record<string, string | number> {
  const { stats } = itemAt(sides, seat);
  return {
    'Junk sent': sum(results.map(({ sent }) => itemAt(sent, seat))),
    Lines: stats.lines,
    'Best blow': stats.bestBlow,
    'Pieces/s': ((stats.pieces * TICKS_PER_SECOND) / Math.max(1, stats.ticks)).toFixed(2),
  };
}

function Podium({ duel, winner }: Props): ReactElement {
  const duellists = duellistsOf(useLivePlay().match);
  return (
    <div className={css.podium}>
      {duellists.map(({ seat, name, figure, colour }) => (
        <div key={seat} data-won={seat === winner} style={{ '--smith': colour }}>
          <Portrait figure={figure} mood={seat === winner ? 'idle' : 'still'} />
          <bdi className={css.engraved}>{name}</bdi>
        </div>
      ))}
      <p>{duellists.map(({ seat }) => winsOf(duel, seat)).join('–')}</p>
    </div>
  );
}

function Figures({ duel }: { duel: Duel }): ReactElement {
  const [left = {}, right = {}] = duellistsOf(useLivePlay().match).map(({ seat }) => figuresOf(duel, seat));
  return (
    <table aria-label="Figures" className="w-full table-fixed text-center tabular-nums">
      <tbody>
        {Object.keys(left).map((name) => (
          <tr key={name} className="odd:bg-page">
            <td className="font-extrabold">{left[name]}</td>
            <th scope="row" className="py-1 text-sm font-semibold text-muted">
              {name}
            </th>
            <td className="font-extrabold">{right[name]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function EndOfMatch({ duel, winner, isForfeit }: Props & { isForfeit: boolean }): ReactElement {
  const { match } = useLivePlay();
  const [won, lost] = [duellistAt(match, winner), duellistAt(match, 1 - winner)];
  const title = won.isYou ? 'You win the match' : `${won.name} wins the match`;
  const loser = lost.isYou ? 'You' : lost.name;
  const last = `${clockText(duel.results.at(-1)?.ticks ?? 0)} into round ${duel.results.length}`;
  const reason = isForfeit ? `${loser} left the forge.` : `${loser} topped out ${last}.`;
  return (
    <>
      <section aria-label={title} className={`${css.runPage} px-4!`}>
        <div className="mx-auto grid w-full max-w-xl gap-3">
          <h2 className={`${css.engraved} text-center text-[2em]`}>{title}</h2>
          <Podium duel={duel} winner={winner} />
        </div>
      </section>
      <EndScreen match={match} title={title} reason={reason} width="medium" againLabel="Rematch">
        <div className="grid items-center gap-2 short:grid-cols-2">
          <Podium duel={duel} winner={winner} />
          <Figures duel={duel} />
        </div>
      </EndScreen>
    </>
  );
}

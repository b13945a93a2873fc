import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useMemo } from 'react';
import type { Analysis, Forecast } from '../../bots/analyst';
import { MATE, movesToMate } from '../../bots/search/scores';
import { pawnsText } from '../../formats/comments';
import { forWhite } from '../../review/judgement';
import { playedOut } from '../../review/material-won';
import { chancesAt } from '../../review/verdicts';
import { moveNumberOf, turnOf } from '../../rules/board';
import { headlineOf, scoreOf, scoreText } from '../../rules/endings';
import type { BoardMove, Ending } from '../../rules/types';
import css from '../styles/index.module.css';
import { LINES_SHOWN } from './use-live-lines';

const PLIES_SHOWN = 8;

/** White's score by the best line, or by the result if the game is over. */
export function whiteScore(
  fen: string,
  forecast: Forecast | undefined,
  ending: Ending | null = null,
): number | null {
  if (ending) return ending.winner ? forWhite(MATE, ending.winner) : 0;
  return forecast ? forWhite(forecast.score, turnOf(fen)) : null;
}

function evaluationText(score: number): string {
  const mate = movesToMate(score);
  return mate === null ? pawnsText(score / 100) : `#${mate}`;
}

function movesText(fen: string, { moves }: Forecast): string {
  const offset = Number(turnOf(fen) === 'b');
  const numbered = playedOut(fen, moves.slice(0, PLIES_SHOWN)).map(({ san }, index) => {
    const number = moveNumberOf(fen) + Math.floor((index + offset) / 2);
    if ((index + offset) % 2 === 0) return `${number}. ${san}`;
    return index === 0 ? `${number}… ${san}` : san;
  });
  return numbered.join(' ');
}

interface Props {
  readonly fen: string;
  readonly analysis: Analysis | null;
  readonly ending: Ending | null;
  /** Where there is no room for the bar beside the board. */
  readonly hasBar: boolean;
  readonly onPlay: (move: BoardMove) => void;
}

/** The best lines. Pressing one plays its first move. */
export function EngineLines({ fen, analysis, ending, hasBar, onPlay }: Props): ReactElement {
  const lines = useMemo(
    () =>
      analysis?.forecasts.map((forecast) => ({
        move: forecast.moves[0],
        score: whiteScore(fen, forecast) ?? 0,
        text: movesText(fen, forecast),
      })) ?? [],
    [fen, analysis],
  );
  const progress = analysis ? `Depth ${analysis.depth}` : 'Thinking…';

  return (
    <section aria-label="Engine" className={`${css.clubCard} mb-1 shrink-0 overflow-hidden text-sm`}>
      {hasBar ? (
        <div aria-hidden className="h-1.5 bg-[#141210]">
          <div
            className="h-full bg-[#e9e1d2] transition-[width]"
            style={{ width: `${chancesAt(whiteScore(fen, analysis?.forecasts[0], ending) ?? 0)}%` }}
          />
        </div>
      ) : (
        <p className="heading px-3 pt-1.5">{ending ? 'Game over' : progress}</p>
      )}
      {range(LINES_SHOWN).map((place) => {
        const { move, score = 0, text } = lines[place] ?? {};
        if (!move) {
          return (
            <p key={place} className="flex h-10 items-center px-3 font-extrabold">
              {place === 0 && ending && `${headlineOf(ending)}, ${scoreText(scoreOf(ending))}`}
              {place === 0 && !ending && hasBar && <span className="text-muted">{progress}</span>}
            </p>
          );
        }
        return (
          <button
            key={place}
            type="button"
            className="flex h-10 w-full items-center gap-2 px-2 text-left hover:bg-raised"
            onClick={() => onPlay(move)}
          >
            <b
              className={`w-12 shrink-0 rounded text-center tabular-nums ${score < 0 ? 'bg-[#141210]' : 'bg-[#e9e1d2] text-[#141210]'}`}
            >
              {evaluationText(score)}
            </b>{' '}
            <span className="truncate">{text}</span>
          </button>
        );
      })}
    </section>
  );
}

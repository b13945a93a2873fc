import { useEffect, useState } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { messageOf } from '../../../../engine/core/errors';
import { hashOf } from '../../../../engine/core/hash';
import { announce } from '../../../../ui/feedback/notify';
import type { Assessment } from '../../bots/analyst';
import { nodeOf, playedPlies, ROOT } from '../../formats/tree';
import type { GameTree } from '../../formats/tree';
import { loadBook } from '../../openings/use-book';
import { correctInHindsight } from '../../review/hindsight';
import { judge } from '../../review/judgement';
import type { Judgement } from '../../review/judgement';
import type { RemoteAnalyst } from '../analyst';
import { recall, remember } from './remembered';

const MOVES_BETWEEN_SAVES = 10;
/** How many remembered moves are put into words before the page may draw. */
const MOVES_BETWEEN_BREATHS = 8;

export interface ReviewProgress {
  /** One for each move so far, in order. */
  readonly judgements: readonly Judgement[];
  readonly isDone: boolean;
  /** Why it stopped short, if it did. */
  readonly failure: string | null;
  readonly retry: () => void;
}

async function* judgeGame(game: GameTree, analyst: RemoteAnalyst): AsyncGenerator<Judgement[]> {
  const key = hashOf(game.nodes.map(({ fen }) => fen));
  const start = nodeOf(game, ROOT).fen;
  const plies = playedPlies(game);
  const book = await loadBook();
  const assessments = recall(key);
  const judgements: Judgement[] = [];

  const askAbout = (index: number, question: 'assess' | 'reassess'): Promise<Assessment> =>
    analyst.ask((engine) => engine[question]({ start, plies: plies.slice(0, index) }, itemAt(plies, index)));

  function judgementAt(index: number): Judgement {
    const before = nodeOf(game, index);
    const isBook = book?.movesAt(before.fen).includes(itemAt(plies, index).san);
    return judge(before, itemAt(assessments, index), isBook);
  }

  for (const index of plies.keys()) {
    const isNew = index >= assessments.length;
    const isLast = index === plies.length - 1;
    let firstChanged = index;
    if (isNew) {
      assessments.push(await askAbout(index, 'assess'));
      firstChanged = await correctInHindsight(assessments, (earlier) => askAbout(earlier, 'reassess'));
      if (isLast || assessments.length % MOVES_BETWEEN_SAVES === 0) remember(key, assessments);
    }
    for (let changed = firstChanged; changed <= index; changed++) judgements[changed] = judgementAt(changed);
    if (!isNew && !isLast && index % MOVES_BETWEEN_BREATHS !== 0) continue;
    yield [...judgements];
    if (!isNew) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Judges a plain game one move at a time, from the first, so that reading can begin at once. */
export function useReview(game: GameTree, analyst: RemoteAnalyst): ReviewProgress {
  const [judgements, setJudgements] = useState<readonly Judgement[]>([]);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    if (failure) return undefined;
    let isWanted = true;
    async function follow(): Promise<void> {
      for await (const soFar of judgeGame(game, analyst)) {
        if (!isWanted) return;
        setJudgements(soFar);
      }
      announce('The review is ready.');
    }
    follow().catch((error: unknown) => setFailure(messageOf(error)));
    return () => {
      isWanted = false;
      analyst.stop();
    };
  }, [game, analyst, failure]);

  return {
    judgements,
    isDone: judgements.length === game.nodes.length - 1,
    failure,
    retry: () => setFailure(null),
  };
}

import { useEffect, useState } from 'react';
import { messageOf } from '../../../../engine/core/errors';
import type { Match } from '../../../../engine/match/match';
import { currentFen } from '../../rules/state';
import type { Ply, Showdown, State } from '../../rules/types';
import { useAnalyst } from '../analyst';
import { refutationOf } from './refutation';
import type { Try } from './refutation';

/** The short game's latest move if it missed with tries left, and a function that takes it off the board. */
export function useMiss(match: Match<Showdown>): [miss: Try | null, takeBack: () => void] {
  const analyst = useAnalyst();
  const [miss, setMiss] = useState<Try | null>(null);

  useEffect(() => {
    async function refute(view: State, ply: Ply): Promise<void> {
      const { start, plies } = view;
      const setting = { fen: currentFen(view), ply: plies.at(-1) ?? null };
      const refutation = await analyst
        .ask((engine) => engine.assess({ start, plies }, ply))
        .then((assessment) => refutationOf(setting, assessment))
        .catch((error: unknown) => ({ remark: messageOf(error) }));
      setMiss((latest) => (latest?.ply === ply ? { ply, refutation } : latest));
    }

    return match.subscribe(({ events, snapshot: { view } }) => {
      const ply = events.find((event) => event.type === 'puzzle-missed')?.ply;
      if (!ply || view.short?.isSettled) return setMiss(null);
      setMiss({ ply });
      return void refute(view, ply);
    });
  }, [match, analyst]);

  return [miss, () => setMiss(null)];
}

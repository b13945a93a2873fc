import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { GameRecord } from '../../engine/core/record';
import { ReplayMatch } from '../../engine/core/replay-match';
import { useGame } from './definition';
import { StoredRecord } from './StoredRecord';
import { useCrashOnUncaught } from './use-crash';

function Replay({ record }: { record: GameRecord }): ReactNode {
  const game = useGame();
  const [match] = useState(() => new ReplayMatch(game.rules, record));
  useCrashOnUncaught();
  return game.screen(match);
}

export function WatchPage({ id }: { id: string }): ReactElement {
  return <StoredRecord id={id}>{(record) => <Replay record={record} />}</StoredRecord>;
}

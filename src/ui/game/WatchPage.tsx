import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { GameRecord } from '../../engine/core/record';
import { ReplayMatch } from '../../engine/core/replay-match';
import { useGame } from './definition';
import { ReplayLinkContext } from './Share';
import { StoredRecord } from './StoredRecord';
import { useCrashOnUncaught } from './use-crash';

/** `link` is the path at which others can watch it too. */
export function Replay({ record, link = null }: { record: GameRecord; link?: string | null }): ReactNode {
  const game = useGame();
  const [match] = useState(() => new ReplayMatch(game.rules, record));
  useCrashOnUncaught();
  return <ReplayLinkContext value={link}>{game.screen(match)}</ReplayLinkContext>;
}

export function WatchPage({ id }: { id: string }): ReactElement {
  return <StoredRecord id={id}>{(record) => <Replay record={record} />}</StoredRecord>;
}

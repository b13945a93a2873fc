import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { GameRecord } from '../../engine/core/record';
import { ReplayMatch } from '../../engine/match/replay-match';
import { paths, useHashQuery } from '../routes';
import { useGame } from './definition';
import { ReplayContext } from './frame/replay-context';
import type { ReplayOnShow } from './frame/replay-context';
import { PlayScreen } from './PlayScreen';
import { StoredRecord } from './StoredRecord';

export function Replay({ record, onShow }: { record: GameRecord; onShow: ReplayOnShow }): ReactNode {
  const game = useGame();
  const [match] = useState(() => new ReplayMatch(game.rules, record));
  return (
    <ReplayContext value={onShow}>
      <PlayScreen match={match} />
    </ReplayContext>
  );
}

export function WatchPage({ id }: { id: string }): ReactElement {
  const { rules } = useGame();
  const isFromProfile = new URLSearchParams(useHashQuery()).get('from') === 'profile';
  const onShow = { link: null, back: isFromProfile ? paths.profile(rules.id) : paths.home(rules.id) };
  return <StoredRecord id={id}>{(record) => <Replay record={record} onShow={onShow} />}</StoredRecord>;
}

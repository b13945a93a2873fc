import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { GameRecord } from '../../engine/core/record';
import { ReplayMatch } from '../../engine/core/replay-match';
import { paths, useHashQuery } from '../routes';
import { useGame } from './definition';
import { PlayScreen } from './PlayScreen';
import { ReplayContext } from './replay-context';
import type { ReplayOnShow } from './replay-context';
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

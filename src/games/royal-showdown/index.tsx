import type { ReactElement } from 'react';
import { GameShell } from '../../ui/play/GameShell';
import { definition } from './definition';

export default function RoyalShowdown(): ReactElement {
  return <GameShell game={definition} />;
}

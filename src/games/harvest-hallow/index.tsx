import type { ReactElement } from 'react';
import { GameShell } from '../../ui/play/GameShell';
import { definition } from './definition';

export default function HarvestHallowGame(): ReactElement {
  return <GameShell game={definition} />;
}

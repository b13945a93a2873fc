import '@fontsource/grenze/latin-700.css';
import './ui/foundry.css';
import type { ReactElement } from 'react';
import { GameShell } from '../../ui/play/GameShell';
import { definition } from './definition';

export default function StacksmithGame(): ReactElement {
  return <GameShell game={definition} />;
}

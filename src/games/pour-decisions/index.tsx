import '@fontsource/alegreya/latin-800.css';
import './ui/styles/index.css';
import type { ReactElement } from 'react';
import { GameShell } from '../../ui/play/GameShell';
import { definition } from './definition';

export default function PourDecisionsGame(): ReactElement {
  return <GameShell game={definition} />;
}

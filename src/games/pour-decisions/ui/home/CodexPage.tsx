import type { ReactElement } from 'react';
import { PageBar } from '../../../../ui/game/PageBar';
import { Study } from '../../art/Study';
import { ReactionCodex } from './ReactionCodex';

export function CodexPage(): ReactElement {
  return (
    <div className="laboratory safe-area relative flex min-h-dvh flex-col">
      <Study />
      <PageBar title="Reaction Codex" />
      <main className="codex paper">
        <ReactionCodex />
      </main>
    </div>
  );
}

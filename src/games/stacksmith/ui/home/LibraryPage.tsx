import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { keysOf } from '../../../../engine/core/arrays';
import { Choice } from '../../../../ui/controls/Choice';
import { PageBar } from '../../../../ui/game/PageBar';
import { Foundry } from '../../art/Foundry';
import { HEX_COLOUR } from '../../art/ingots';
import { Portrait } from '../../art/Portrait';
import { lockedBlueprints, profile } from '../../profile';
import { AUGMENT_IDS } from '../../rules/content/augments';
import { BLUEPRINT_IDS, BLUEPRINTS, isLocked } from '../../rules/content/blueprints';
import type { BlueprintId } from '../../rules/content/blueprints';
import { CURSE_IDS, CURSES } from '../../rules/content/curses';
import { ENEMIES, ENEMY_IDS } from '../../rules/content/enemies';
import type { EnemyId } from '../../rules/content/enemies';
import { RELIC_IDS, RELICS } from '../../rules/content/relics';
import { MUTATION_IDS, SHAPES } from '../../rules/content/shapes';
import { UPGRADE_IDS } from '../../rules/content/upgrades';
import { Card } from '../parts/Card';
import { curseFace, shapeFace, wareFace } from '../parts/faces';
import type { Face } from '../parts/faces';

interface Entry {
  readonly face: Face;
  readonly isLocked?: boolean;
}

const RANKS = { caster: 'Cursecaster', elite: 'Elite', boss: 'Boss' };

function enemyFace(id: EnemyId): Face {
  const { name, rank, decks } = ENEMIES[id];
  const text = [...new Set(decks.flat())].map((curse) => CURSES[curse].name).join(', ');
  return {
    title: name,
    tag: RANKS[rank],
    tone: HEX_COLOUR,
    art: <Portrait figure={id} className="size-full" />,
    text,
  };
}

function blueprintFace(id: BlueprintId): Face {
  const { name, feat, shape, relic } = BLUEPRINTS[id];
  const text = `${feat} Later runs can then offer ${SHAPES[shape].name} and ${RELICS[relic].name}.`;
  return { ...shapeFace(shape), title: name, tag: 'Blueprint', text, drawback: undefined };
}

const SHELVES = {
  Shapes: (locked) =>
    MUTATION_IDS.map((id) => ({ face: shapeFace(id, 'Mutation'), isLocked: isLocked(id, locked) })),
  Relics: (locked) =>
    RELIC_IDS.map((relic) => ({
      face: wareFace({ type: 'relic', relic }),
      isLocked: isLocked(relic, locked),
    })),
  Forge: () => [
    ...UPGRADE_IDS.map((upgrade) => ({ face: wareFace({ type: 'upgrade', upgrade }) })),
    ...AUGMENT_IDS.map((augment) => ({ face: wareFace({ type: 'augment', augment }) })),
  ],
  Foes: () => ENEMY_IDS.map((id) => ({ face: enemyFace(id) })),
  Curses: () => CURSE_IDS.map((id) => ({ face: curseFace(id) })),
  Blueprints: (locked) =>
    BLUEPRINT_IDS.map((id) => ({ face: blueprintFace(id), isLocked: locked.includes(id) })),
} satisfies Record<string, (locked: readonly BlueprintId[]) => Entry[]>;

const TABS = keysOf(SHELVES).map((value) => ({ value, label: value }));

export function LibraryPage(): ReactElement {
  const [shelf, setShelf] = useState<keyof typeof SHELVES>('Shapes');
  const locked = lockedBlueprints(useStore(profile, ({ blueprints }) => blueprints));
  const entries: Entry[] = SHELVES[shelf](locked);
  return (
    <div className="safe-area foundry relative flex h-dvh flex-col">
      <Foundry />
      <PageBar title="Library" />
      <div className="mx-auto w-full max-w-2xl px-2">
        <Choice hideLabel label="Shelf" value={shelf} options={TABS} onChange={setShelf} />
      </div>
      <main
        key={shelf}
        {...{ tabIndex: 0 }}
        data-scrolls
        className="min-h-0 grow overflow-y-auto p-3 -outline-offset-2"
      >
        <ul aria-label={shelf} className="hand mx-auto max-w-[96em]">
          {entries.map((entry) => (
            <Card
              key={entry.face.title}
              face={entry.face}
              isFaded={entry.isLocked}
              footer={entry.isLocked && 'Not yet earned'}
            />
          ))}
        </ul>
      </main>
    </div>
  );
}

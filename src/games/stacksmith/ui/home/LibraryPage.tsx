import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { keysOf } from '../../../../engine/core/arrays';
import { Choice } from '../../../../ui/controls/Choice';
import { PageBar } from '../../../../ui/play/home/PageBar';
import { Foundry } from '../../art/Foundry';
import { HEX_COLOUR } from '../../art/ingots';
import { Portrait } from '../../art/Portrait';
import { lockedBlueprints, profile } from '../../progress';
import { isLocked } from '../../rules/content/blueprints';
import type { BlueprintId } from '../../rules/content/blueprints';
import type { EnemyId } from '../../rules/content/enemies';
import { SHAPES } from '../../rules/content/shapes';
import type { Edition } from '../../rules/editions/edition';
import { Card } from '../parts/Card';
import { curseFace, shapeFace, wareFace } from '../parts/faces';
import type { Face } from '../parts/faces';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

interface Entry {
  readonly face: Face;
  readonly isLocked?: boolean;
}

const RANKS = { caster: 'Cursecaster', elite: 'Elite', boss: 'Boss' };

function enemyFace(edition: Edition, id: EnemyId): Face {
  const { name, rank, decks } = edition.enemies[id];
  const text = [...new Set(decks.flat())].map((curse) => edition.curses[curse].name).join(', ');
  return {
    title: name,
    tag: RANKS[rank],
    tone: HEX_COLOUR,
    art: <Portrait figure={id} className="size-full" />,
    text,
  };
}

function blueprintFace(edition: Edition, id: BlueprintId): Face {
  const { name, feat, shape, relic } = edition.blueprints[id];
  const text = `${feat} Later runs can then offer ${SHAPES[shape].name} and ${edition.relics[relic].name}.`;
  return { ...shapeFace(edition, shape), title: name, tag: 'Blueprint', text, drawback: undefined };
}

const SHELVES = {
  Shapes: (edition, locked) =>
    edition.pools.mutations.map((id) => ({
      face: shapeFace(edition, id, 'Mutation'),
      isLocked: isLocked(edition, id, locked),
    })),
  Relics: (edition, locked) =>
    edition.pools.relics.map((relic) => ({
      face: wareFace(edition, { type: 'relic', relic }),
      isLocked: isLocked(edition, relic, locked),
    })),
  Forge: (edition) => [
    ...edition.pools.upgrades.map((upgrade) => ({ face: wareFace(edition, { type: 'upgrade', upgrade }) })),
    ...edition.pools.augments.map((augment) => ({ face: wareFace(edition, { type: 'augment', augment }) })),
  ],
  Foes: (edition) => edition.pools.enemies.map((id) => ({ face: enemyFace(edition, id) })),
  Curses: (edition) => edition.pools.curses.map((id) => ({ face: curseFace(edition, id) })),
  Blueprints: (edition, locked) =>
    edition.pools.blueprints.map((id) => ({
      face: blueprintFace(edition, id),
      isLocked: locked.includes(id),
    })),
} satisfies Record<string, (edition: Edition, locked: readonly BlueprintId[]) => Entry[]>;

const TABS = keysOf(SHELVES).map((value) => ({ value, label: value }));

export function LibraryPage(): ReactElement {
  const edition = useEdition();
  const [shelf, setShelf] = useState<keyof typeof SHELVES>('Shapes');
  const locked = lockedBlueprints(
    edition,
    useStore(profile, ({ blueprints }) => blueprints),
  );
  const entries: Entry[] = SHELVES[shelf](edition, locked);
  return (
    <div className={`safe-area ${css.foundry} relative flex h-dvh flex-col`}>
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
        <ul aria-label={shelf} className={`${css.hand} mx-auto max-w-[96em]`}>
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

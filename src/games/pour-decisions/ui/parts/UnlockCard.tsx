import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { ARCHETYPES } from '../../rules/content/catalysts/catalyst';
import type { Archetype } from '../../rules/content/catalysts/catalyst';
import type { Unlock } from '../../rules/content/unlocks';
import type { Edition } from '../../rules/editions/edition';
import { useEdition } from '../use-edition';
import { Card } from './Card';
import { faceOfBeaker, faceOfCatalyst } from './faces';
import type { Face } from './faces';

function faceOfArchetype(edition: Edition, archetype: Archetype): Face {
  const ids = edition.pools.catalysts.filter(
    (id) => edition.catalysts[id].archetype === archetype && edition.catalysts[id].rarity !== 'legendary',
  );
  return {
    name: ARCHETYPES[archetype],
    kind: 'Catalysts',
    tone: 'uncommon',
    text: `${ids.length} new catalysts can turn up in the shop.`,
    picture: faceOfCatalyst(edition, itemAt(ids, 1)).picture,
  };
}

function faceOfUnlock(edition: Edition, unlock: Unlock): Face {
  if (unlock.kind === 'archetype') return faceOfArchetype(edition, unlock.id);
  return unlock.kind === 'beaker' ? faceOfBeaker(edition, unlock.id) : faceOfCatalyst(edition, unlock.id);
}

export function UnlockCard({ unlock }: { unlock: Unlock }): ReactElement {
  const edition = useEdition();
  return <Card face={{ ...faceOfUnlock(edition, unlock), kind: 'Unlocked', icons: null }} />;
}

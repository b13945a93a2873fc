import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { ARCHETYPES } from '../../rules/content/catalysts/catalyst';
import type { Archetype } from '../../rules/content/catalysts/catalyst';
import { CATALYST_IDS, CATALYSTS } from '../../rules/content/catalysts';
import type { Unlock } from '../../rules/content/unlocks';
import { Card } from './Card';
import { faceOfBeaker, faceOfCatalyst } from './faces';
import type { Face } from './faces';

function faceOfArchetype(archetype: Archetype): Face {
  const ids = CATALYST_IDS.filter(
    (id) => CATALYSTS[id].archetype === archetype && CATALYSTS[id].rarity !== 'legendary',
  );
  return {
    name: ARCHETYPES[archetype],
    kind: 'Catalysts',
    tone: 'uncommon',
    text: `${ids.length} new catalysts can turn up in the shop.`,
    picture: faceOfCatalyst(itemAt(ids, 1)).picture,
  };
}

function faceOfUnlock(unlock: Unlock): Face {
  if (unlock.kind === 'archetype') return faceOfArchetype(unlock.id);
  return unlock.kind === 'beaker' ? faceOfBeaker(unlock.id) : faceOfCatalyst(unlock.id);
}

export function UnlockCard({ unlock }: { unlock: Unlock }): ReactElement {
  return <Card face={{ ...faceOfUnlock(unlock), kind: 'Unlocked', icons: null }} />;
}

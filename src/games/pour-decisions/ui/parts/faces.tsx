import type { ReactElement, ReactNode } from 'react';
import { BottlePicture } from '../../art/Bottle';
import { Diagram } from '../../art/Diagram';
import { Picture } from '../../art/Picture';
import { bosses as BOSS_PICTURES } from '../../art/pictures/bosses';
import { EMBLEMS } from '../../art/reaction-marks';
import { Swatch } from '../../art/Swatch';
import type { BeakerId } from '../../rules/content/beakers';
import type { BossId } from '../../rules/content/bosses';
import type { CatalystId } from '../../rules/content/catalysts';
import { ARCHETYPES } from '../../rules/content/catalysts/catalyst';
import { textOf } from '../../rules/content/effect';
import type { FittingId } from '../../rules/content/fittings';
import type { MaterialId } from '../../rules/content/materials';
import { MATERIALS, SUBSTANCES } from '../../rules/content/materials';
import { FAMILIES, REACTIONS, reactionsIn } from '../../rules/content/reactions';
import { partnersOf } from '../../rules/editions/queries';
import type { ToolId } from '../../rules/content/tools';
import { modifiersOf, nameOfVial } from '../../rules/content/vials';
import type { Edition } from '../../rules/editions/edition';
import { sampleOf } from '../../rules/sample';
import type { PackId } from '../../rules/shop/stock';
import type { Good, Vial } from '../../rules/state';
import { DeferredPicture } from '../deferred/DeferredPicture';
import css from '../styles/index.module.css';
import { Mark, MarkRow } from './Mark';

/** All that a card shows of a thing. */
export interface Face {
  readonly name: string;
  readonly kind: string;
  readonly archetype?: string;
  /** Chooses the card's colour. */
  readonly tone: string;
  readonly text: string;
  readonly picture: ReactElement;
  readonly icons?: ReactNode;
}

function packsOf({ tuning: { study } }: Edition): Record<PackId, { name: string; text: string }> {
  return {
    vial: {
      name: 'Crate of Vials',
      text: 'Choose one of its vials for your deck. Some are enchanted.',
    },
    study: {
      name: 'Treatise',
      text: `Choose a family of reactions to earn +${study.chips} chips and +${study.mult} mult for good.`,
    },
    fitting: {
      name: 'Glassblower’s Kit',
      text: 'Choose what a well, a tray or the dividers will be in every round.',
    },
  };
}

const STATES = { fixed: 'Solid', powder: 'Powder', liquid: 'Liquid', gas: 'Gas' };

function SwatchRow({ materials }: { materials: readonly MaterialId[] }): ReactElement {
  return (
    <span role="group" aria-label="Reacts with" className={css.iconRow}>
      {materials.map((material) => (
        <Swatch key={material} material={material} />
      ))}
    </span>
  );
}

export function faceOfVial(
  edition: Edition,
  vial: Vial,
  partners: readonly MaterialId[] = partnersOf(edition, vial.material),
): Face {
  return {
    name: nameOfVial(edition, vial),
    kind: `Vial of ${vial.quantity}`,
    tone: 'vial',
    text: [...modifiersOf(edition, vial).map(textOf), edition.materials[vial.material].text].join(' '),
    picture: <BottlePicture vial={vial} />,
    icons: <SwatchRow materials={partners} />,
  };
}

export function faceOfCatalyst(edition: Edition, id: CatalystId): Face {
  const catalyst = edition.catalysts[id];
  const { name, rarity, archetype, reacts } = catalyst;
  return {
    name,
    kind: `${rarity.charAt(0).toUpperCase()}${rarity.slice(1)} catalyst`,
    archetype: ARCHETYPES[archetype],
    tone: rarity,
    text: textOf(catalyst),
    picture: <DeferredPicture of={(all) => all.CATALYST_PICTURES[id]} />,
    icons: reacts && <MarkRow reactions={reacts} />,
  };
}

export function faceOfTool(edition: Edition, id: ToolId): Face {
  const { name, text } = edition.tools[id];
  return {
    name,
    text,
    kind: 'Tool · used once',
    tone: 'tool',
    picture: <DeferredPicture of={(all) => all.TOOL_PICTURES[id]} />,
  };
}

export function faceOfBoss(edition: Edition, id: BossId): Face {
  const picture = <Picture drawing={BOSS_PICTURES[id]} />;
  return {
    name: edition.bosses[id].name,
    kind: 'Boss',
    tone: 'boss',
    text: textOf(edition.bosses[id]),
    picture,
  };
}

export function faceOfMaterial(edition: Edition, id: MaterialId): Face {
  const { name, text, motion } = edition.materials[id];
  const icons = <SwatchRow materials={partnersOf(edition, id)} />;
  return {
    name,
    text,
    icons,
    kind: STATES[motion],
    tone: 'vial',
    picture: <BottlePicture vial={{ material: id }} />,
  };
}

export function faceOfBeaker(edition: Edition, id: BeakerId): Face {
  const beaker = edition.beakers[id];
  const counts = SUBSTANCES.flatMap((material) => {
    const count = beaker.deck[material];
    return count ? [`${count} ${MATERIALS[material].name.toLowerCase()}`] : [];
  });
  return {
    name: beaker.name,
    kind: 'Vessel',
    tone: 'pack',
    text: textOf(beaker),
    picture: <Diagram beaker={id} grid={sampleOf(edition, id)} />,
    icons: <em>{counts.join(', ')}</em>,
  };
}

function faceOfFitting(edition: Edition, id: FittingId): Face {
  const fitting = edition.fittings[id];
  return {
    name: fitting.name,
    kind: 'Beaker fitting',
    tone: 'pack',
    text: textOf(fitting),
    picture: <DeferredPicture of={(all) => all.FITTING_PICTURES[id]} />,
    icons: <SwatchRow materials={partnersOf(edition, fitting.material)} />,
  };
}

export function faceOf(edition: Edition, good: Good): Face {
  switch (good.kind) {
    case 'catalyst':
      return faceOfCatalyst(edition, good.id);
    case 'vial':
      return faceOfVial(edition, good.vial);
    case 'tool':
      return faceOfTool(edition, good.id);
    case 'fitting':
      return faceOfFitting(edition, good.id);
    case 'upgrade': {
      const picture = <DeferredPicture of={(all) => all.UPGRADE_PICTURES[good.id]} />;
      return {
        name: edition.upgrades[good.id].name,
        kind: 'Upgrade',
        tone: 'upgrade',
        text: textOf(edition.upgrades[good.id]),
        picture,
      };
    }
    case 'pack': {
      const { name, text } = packsOf(edition)[good.id];
      return {
        name,
        text,
        kind: 'Pack',
        tone: 'pack',
        picture: <DeferredPicture of={(all) => all.GOOD_PICTURES[`${good.id}Pack`]} />,
      };
    }
    default:
      return {
        name: FAMILIES[good.id],
        kind: 'Study',
        tone: 'pack',
        text: `+${edition.tuning.study.chips} chips and +${edition.tuning.study.mult} mult for a pour with any of ${reactionsIn(
          good.id,
        )
          .map((id) => REACTIONS[id].name)
          .join(', ')}.`,
        picture: (
          <span className={css.studyPicture}>
            <DeferredPicture of={(all) => all.GOOD_PICTURES.study} />
            <Mark id={EMBLEMS[good.id]} />
          </span>
        ),
        icons: <MarkRow reactions={reactionsIn(good.id)} />,
      };
  }
}

import type { ReactNode } from 'react';
import { Emblem } from '../../art/Emblem';
import type { EmblemId } from '../../art/emblems';
import { HEX_COLOUR, INGOTS } from '../../art/ingots';
import { ShapeArt } from '../../art/ShapeArt';
import type { BuildId } from '../../rules/content/builds';
import type { CurseId } from '../../rules/content/curses';
import type { ShapeId } from '../../rules/content/shapes';
import type { SigilId } from '../../rules/content/sigils';
import type { Edition } from '../../rules/editions/edition';
import { ownedOf } from '../../rules/run/identity';
import type { Ware } from '../../rules/state';
import type { Loadout } from '../../rules/well/well';
import css from '../styles/index.module.css';

/** What is printed on a card. */
export interface Face {
  readonly title: string;
  readonly tag: string;
  /** The glow behind its picture. */
  readonly tone: string;
  readonly art: ReactNode;
  readonly text: string;
  readonly drawback?: string;
  /** How it fits what the player owns. */
  readonly synergy?: string;
}

export const TONES = {
  relic: '#c5ccd6',
  boss: '#c489f7',
  augment: '#4fb8d9',
  upgrade: '#5fb87a',
  service: '#c9973f',
};
const BUILD_TONES: Readonly<Record<BuildId, string>> = {
  well: '#5f8fe0',
  chain: '#4fc08a',
  heavy: '#d9a441',
  heat: '#f0582e',
  spin: '#e06ab8',
};

function tagFor(edition: Edition, kind: string, build: BuildId | null): string {
  return build ? `${kind} · ${edition.builds[build].name}` : kind;
}

export function emblemArt(id: EmblemId): ReactNode {
  return <Emblem id={id} className={css.cardEmblem} />;
}

export function shapeFace(edition: Edition, shape: ShapeId, kind = 'Shape'): Face {
  const { name, build, job, drawback } = edition.shapes[shape];
  const art = <ShapeArt shape={shape} span={3} className={css.cardShape} />;
  return {
    title: name,
    tag: tagFor(edition, kind, build),
    tone: INGOTS[shape].colour,
    art,
    text: job,
    drawback,
  };
}

export function wareFace(edition: Edition, ware: Ware): Face {
  if (ware.type === 'relic') {
    const { name, text, build, price } = edition.relics[ware.relic];
    return {
      title: name,
      tag: tagFor(edition, price ? 'Boss relic' : 'Relic', build),
      tone: build ? BUILD_TONES[build] : TONES[price ? 'boss' : 'relic'],
      drawback: price,
      art: emblemArt(ware.relic),
      text,
    };
  }
  const isAugment = ware.type === 'augment';
  const { name, text } = isAugment ? edition.augments[ware.augment] : edition.upgrades[ware.upgrade];
  const art = emblemArt(isAugment ? ware.augment : ware.upgrade);
  return {
    title: name,
    tag: isAugment ? 'Augment · for a shape you pick' : 'Upgrade',
    tone: TONES[ware.type],
    art,
    text,
  };
}

export function curseFace(edition: Edition, id: CurseId): Face {
  return {
    title: edition.curses[id].name,
    tag: 'Curse',
    tone: HEX_COLOUR,
    art: emblemArt(id),
    text: edition.curses[id].text(1),
  };
}

export function sigilFace(edition: Edition, id: SigilId): Face {
  const { when, power } = edition.sigils[id];
  const harm = edition.curses[id]
    .text(power)
    .replace(/\byour\b/i, (word) => (word === 'Your' ? 'Their' : 'their'));
  return {
    ...curseFace(edition, id),
    tag: 'Sigil · curses your rival',
    text: harm,
    synergy: `Sent by ${when}.`,
  };
}

export function synergyOf(
  edition: Edition,
  loadout: Loadout,
  build: BuildId | null,
  name: string,
): string | undefined {
  const partner = build && ownedOf(edition, loadout, build).find((other) => other !== name);
  return partner ? `Same build as your ${partner}.` : undefined;
}

import type { ReactNode } from 'react';
import { Emblem } from '../../art/Emblem';
import type { EmblemId } from '../../art/emblems';
import { HEX_COLOUR, INGOTS } from '../../art/ingots';
import { ShapeArt } from '../../art/ShapeArt';
import { AUGMENTS } from '../../rules/content/augments';
import { BUILDS } from '../../rules/content/builds';
import type { BuildId } from '../../rules/content/builds';
import { CURSES } from '../../rules/content/curses';
import type { CurseId } from '../../rules/content/curses';
import { RELICS } from '../../rules/content/relics';
import { SHAPES } from '../../rules/content/shapes';
import type { ShapeId } from '../../rules/content/shapes';
import { SIGILS } from '../../rules/content/sigils';
import type { SigilId } from '../../rules/content/sigils';
import { UPGRADES } from '../../rules/content/upgrades';
import { ownedOf } from '../../rules/identity';
import type { Ware } from '../../rules/state';
import type { Loadout } from '../../rules/well';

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

export const TONES = { relic: '#c5ccd6', augment: '#4fb8d9', upgrade: '#5fb87a', service: '#c9973f' };
const BUILD_TONES: Readonly<Record<BuildId, string>> = {
  well: '#5f8fe0',
  chain: '#4fc08a',
  heavy: '#d9a441',
  heat: '#f0582e',
  spin: '#e06ab8',
};

function tagFor(kind: string, build: BuildId | null): string {
  return build ? `${kind} · ${BUILDS[build].name}` : kind;
}

export function emblemArt(id: EmblemId): ReactNode {
  return <Emblem id={id} className="card-emblem" />;
}

export function shapeFace(shape: ShapeId, kind = 'Shape'): Face {
  const { name, build, job, drawback } = SHAPES[shape];
  const art = <ShapeArt shape={shape} span={3} className="card-shape" />;
  return { title: name, tag: tagFor(kind, build), tone: INGOTS[shape].colour, art, text: job, drawback };
}

export function wareFace(ware: Ware): Face {
  if (ware.type === 'relic') {
    const { name, text, build } = RELICS[ware.relic];
    return {
      title: name,
      tag: tagFor('Relic', build),
      tone: build ? BUILD_TONES[build] : TONES.relic,
      art: emblemArt(ware.relic),
      text,
    };
  }
  const isAugment = ware.type === 'augment';
  const { name, text } = isAugment ? AUGMENTS[ware.augment] : UPGRADES[ware.upgrade];
  const art = emblemArt(isAugment ? ware.augment : ware.upgrade);
  return {
    title: name,
    tag: isAugment ? 'Augment · for a shape you pick' : 'Upgrade',
    tone: TONES[ware.type],
    art,
    text,
  };
}

export function curseFace(id: CurseId): Face {
  return {
    title: CURSES[id].name,
    tag: 'Curse',
    tone: HEX_COLOUR,
    art: emblemArt(id),
    text: CURSES[id].text(1),
  };
}

export function sigilFace(id: SigilId): Face {
  const { when, power } = SIGILS[id];
  const harm = CURSES[id].text(power).replace(/\byour\b/i, (word) => (word === 'Your' ? 'Their' : 'their'));
  return {
    ...curseFace(id),
    tag: 'Sigil · curses your rival',
    text: harm,
    synergy: `Sent when you ${when}.`,
  };
}

export function synergyOf(loadout: Loadout, build: BuildId | null, name: string): string | undefined {
  const partner = build && ownedOf(loadout, build).find((other) => other !== name);
  return partner ? `Suits your ${partner}.` : undefined;
}

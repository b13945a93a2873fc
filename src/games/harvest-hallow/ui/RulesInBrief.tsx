import type { ReactElement } from 'react';
import { CLAN_IDS, CLANS } from '../rules/content/clans';
import { FEASTS, HUNGER_PENALTY, LEFTOVERS_PER_POINT } from '../rules/tuning';
import type { Subject } from '../scene/pictures';
import { Bundle, CardText } from './Amounts';
import { ClanFace } from './art/ClanFace';
import { Picture } from './art/Picture';

const STEPS: readonly { picture: Subject; title: string; text: string }[] = [
  {
    picture: 'grove',
    title: 'Send out your workers',
    text: 'Take turns placing three workers a round. A place holds only one, and a pile that nobody takes keeps growing.',
  },
  {
    picture: 'yard',
    title: 'Build the village',
    text: 'Spend goods on buildings from the row. Early ones pay you back each round, and late ones score.',
  },
  {
    picture: 'larder',
    title: 'Feed your clan',
    text: `Feasts after rounds 2, 4 and 6 cost ${FEASTS[2]}, ${FEASTS[4]} and ${FEASTS[6]} Food. Each one missing loses ${HUNGER_PENALTY} points.`,
  },
  {
    picture: 'treehouse',
    title: 'Be ready for winter',
    text: `After six rounds, add up your buildings, your secret goal, and 1 point for every ${LEFTOVERS_PER_POINT} goods left. Most points wins.`,
  },
];

export function RulesInBrief({ className }: { className: string }): ReactElement {
  return (
    <ol className={`grid gap-3 ${className}`}>
      {STEPS.map(({ picture, title, text }) => (
        <li key={title} className="flex items-center gap-3 p-3">
          <Picture of={picture} className="size-20 sm:size-24" />
          <div>
            <h3 className="font-display text-lg leading-tight font-bold">{title}</h3>
            <p className="text-sm leading-snug">
              <CardText text={text} />
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function ClanGallery({ className }: { className: string }): ReactElement {
  return (
    <ul className={`grid gap-3 ${className}`}>
      {CLAN_IDS.map((id) => (
        <li key={id} className="flex items-center gap-3 p-3">
          <ClanFace clan={id} className="size-16" />
          <div>
            <h3 className="font-display text-lg leading-tight font-bold">{CLANS[id].name}</h3>
            <p className="text-sm leading-snug">
              <CardText text={CLANS[id].text} />
            </p>
            <p className="text-sm text-muted">
              Starts with <Bundle goods={CLANS[id].brings} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

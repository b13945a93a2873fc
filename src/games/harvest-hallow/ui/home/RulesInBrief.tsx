import type { ReactElement } from 'react';
import { ClanFace } from '../../art/ClanFace';
import { Picture } from '../../art/Picture';
import type { Edition } from '../../rules/editions/edition';
import type { Subject } from '../../scene/pictures';
import { Bundle, CardText } from '../parts/Amounts';
import { useEdition } from '../use-edition';

function stepsOf({ tuning }: Edition): { picture: Subject; title: string; text: string }[] {
  return [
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
      text: `Feasts after rounds 2, 4 and 6 cost ${tuning.feasts[2]}, ${tuning.feasts[4]} and ${tuning.feasts[6]} Food. Each one missing loses ${tuning.hungerPenalty} points.`,
    },
    {
      picture: 'treehouse',
      title: 'Be ready for winter',
      text: `After six rounds, add up your buildings, your secret goal, and 1 point for every ${tuning.leftoversPerPoint} goods left. Most points wins.`,
    },
  ];
}

export function RulesInBrief({ className }: { className: string }): ReactElement {
  const edition = useEdition();
  return (
    <ol className={`grid gap-3 ${className}`}>
      {stepsOf(edition).map(({ picture, title, text }) => (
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
  const edition = useEdition();
  return (
    <ul className={`grid gap-3 ${className}`}>
      {edition.pools.clans.map((id) => (
        <li key={id} className="flex items-center gap-3 p-3">
          <ClanFace clan={id} className="size-16" />
          <div>
            <h3 className="font-display text-lg leading-tight font-bold">{edition.clans[id].name}</h3>
            <p className="text-sm leading-snug">
              <CardText text={edition.clans[id].text} />
            </p>
            <p className="text-sm text-muted">
              Starts with <Bundle goods={edition.clans[id].brings} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

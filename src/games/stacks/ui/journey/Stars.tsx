import { range } from 'es-toolkit';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../../engine/core/text';
import type { Terms } from '../../rules/journey/level';

/** So many stars filled, of `of`. They are as large as the text. */
export function Stars({
  count,
  of = 3,
  className = '',
}: {
  count: number;
  of?: number;
  className?: string;
}): ReactElement {
  return (
    <span role="img" aria-label={counted(count, 'star')} className={`inline-flex ${className}`}>
      {range(of).map((star) => (
        <Star
          key={star}
          className={`size-[1em] ${star < count ? 'fill-accent text-accent' : 'fill-black/30 text-ink/45'}`}
        />
      ))}
    </span>
  );
}

/** The most stacks for each number of stars. */
export function StarTerms({ terms }: { terms: Terms }): ReactElement {
  return (
    <span className="flex flex-wrap items-center gap-x-3 whitespace-nowrap">
      {terms.map((stacks, place) => (
        <span key={place} className="flex items-center gap-1">
          <Stars count={3 - place} of={3 - place} />
          {stacks ?? 'any'}
          {place === 0 && ' stacks'}
        </span>
      ))}
    </span>
  );
}

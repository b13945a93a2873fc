import type { ReactElement, ReactNode } from 'react';
import { PlayersOnly } from '../../../../ui/play/PlayersOnly';
import { Emblem } from '../../art/Emblem';
import type { EmblemId } from '../../art/emblems';
import { VoteStatus } from '../online/VoteStatus';
import css from '../styles/index.module.css';
import { Tutorial } from '../Tutorial';

interface Props {
  readonly title: string;
  readonly emblem?: EmblemId;
  readonly note?: ReactNode;
  /** Stays in view under the part that scrolls. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A screen between fights. */
export function Page({ title, emblem, note, footer, children }: Props): ReactElement {
  return (
    <section className={`${css.runPage} ${css.choicePage}`}>
      <header>
        <h2 className={css.engraved}>
          {emblem && <Emblem id={emblem} className="mr-[0.25em] inline size-[1.2em] align-bottom" />}
          {title}
        </h2>
        {note && <div className="text-[max(0.75rem,0.95em)] text-muted">{note}</div>}
      </header>
      <div className={css.runPageBody}>{children}</div>
      <Tutorial className="mx-auto max-w-xl short:py-0" />
      <VoteStatus />
      <PlayersOnly>{footer && <footer>{footer}</footer>}</PlayersOnly>
    </section>
  );
}

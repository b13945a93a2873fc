import { Check, Target } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Dialog } from '../../../../ui/controls/Dialog';
import { useGame } from '../../../../ui/play/definition';
import { startMatch } from '../../../../ui/play/match-actions';
import { ClanFace } from '../../art/ClanFace';
import { firstUnmet, progress } from '../../progress';
import { SCENARIOS } from '../../rules/content/variants';
import { CardText } from '../parts/Amounts';
import css from '../styles/index.module.css';

export function CampaignDialog({ onClose }: { onClose: () => void }): ReactElement {
  const game = useGame();
  const met = useStore(progress).scenarios;
  const next = firstUnmet(met);
  return (
    <Dialog title={`Campaign: ${met.length} of ${SCENARIOS.length}`} width="medium" onClose={onClose}>
      <p className="mb-2 text-sm text-muted">
        Ten autumns against bots. The first six teach the festival, a part at a time.
      </p>
      <ol className="flex flex-col gap-1.5">
        {SCENARIOS.map(({ name, twist, clan, target }, index) => (
          <li key={name}>
            <button
              type="button"
              data-focus-first={index + 1 === next ? '' : undefined}
              data-done={met.includes(index + 1) ? '' : undefined}
              className={`${css.option} w-full text-sm leading-snug`}
              onClick={() => startMatch(game, { setup: { scenario: index + 1 } })}
            >
              <ClanFace clan={clan} className="size-10" />
              <span className="grow">
                <b className="block font-display text-base font-bold">
                  {index + 1}. {name}
                </b>
                <CardText text={twist} />
                <b className="flex items-center gap-1 font-extrabold">
                  <Target className="size-4 shrink-0" /> {target.text}
                </b>
              </span>
              {met.includes(index + 1) && (
                <Check aria-label="Done" strokeWidth={4} className="size-6 shrink-0 text-accent" />
              )}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

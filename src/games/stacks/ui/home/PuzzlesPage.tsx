import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { Button } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { PageBar } from '../../../../ui/play/home/PageBar';
import { startMatch } from '../../../../ui/play/match-actions';
import { Thumbnail } from '../../art/Thumbnail';
import { progress } from '../../progress';
import { stacksFrom } from '../../rules/scenario';
import css from '../styles.module.css';
import { useEdition } from '../use-edition';

const TIERS = ['Gentle', 'Tricky', 'Fiendish'];
const TIER_SIZE = 10;

function PuzzleCard({ number }: { number: number }): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const isSolved = useStore(progress, ({ puzzlesSolved }) => puzzlesSolved.includes(number));
  const { name, board } = itemAt(edition.puzzles, number - 1);
  return (
    <Button
      data-focus-first={isSolved ? undefined : ''}
      className="relative flex-col justify-start gap-0 rounded-2xl bg-black/20 p-2 text-sm"
      onClick={() => startMatch(game, { setup: { mode: 'puzzle', puzzle: number } })}
    >
      <Thumbnail stacks={stacksFrom(board)} />
      <span>
        <span className="text-muted">{number}</span> {name}
      </span>
      {isSolved && (
        <Check
          role="img"
          aria-label="Solved"
          strokeWidth={4}
          className="absolute top-2 right-2 size-6 rounded-full bg-accent p-1 text-on-accent"
        />
      )}
    </Button>
  );
}

export function PuzzlesPage(): ReactElement {
  const edition = useEdition();
  const solved = useStore(progress, ({ puzzlesSolved }) => puzzlesSolved.length);
  return (
    <div className={`${css.table} safe-area min-h-dvh`}>
      <PageBar title="Puzzles">
        <p className="text-muted">
          {solved} of {edition.puzzles.length} solved
        </p>
      </PageBar>
      <main className="mx-auto max-w-4xl px-3 pb-6">
        {TIERS.map((tier, index) => (
          <section key={tier}>
            <h2 className="heading mt-4 mb-2">{tier}</h2>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] gap-2 sm:grid-cols-5 sm:gap-3">
              {edition.puzzles.slice(index * TIER_SIZE, (index + 1) * TIER_SIZE).map(({ name }, offset) => (
                <PuzzleCard key={name} number={index * TIER_SIZE + offset + 1} />
              ))}
            </div>
          </section>
        ))}
      </main>
    </div>
  );
}

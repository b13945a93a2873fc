import { chunk } from 'es-toolkit';
import { Check } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { itemAt } from '../../../../engine/core/arrays';
import { LinkButton } from '../../../../ui/controls/Button';
import { Section } from '../../../../ui/controls/Section';
import { Loading } from '../../../../ui/feedback/Loading';
import { ProblemPage } from '../../../../ui/feedback/ProblemPage';
import { useGame } from '../../../../ui/play/definition';
import { PageBar } from '../../../../ui/play/home/PageBar';
import { resumeOrStart } from '../../../../ui/play/match-actions';
import '../../art/display-font-rest';
import { Diagram } from '../../art/Diagram';
import { Study } from '../../art/Study';
import { useCareer } from '../../progress';
import { codeOfPuzzle } from '../../rules/puzzle/encode';
import { describeGoal } from '../../rules/puzzle/goal';
import type { Puzzle } from '../../rules/puzzle/puzzle';
import { PUZZLES } from '../../workshop/puzzles';
import { pages } from '../links';
import css from '../styles/index.module.css';
import codexCss from '../styles/codex.module.css';
import own from './workshop.module.css';

const CHAPTERS = ['One reaction', 'Lay it, then set it off', 'Think ahead'];

/** Opens a puzzle at once, for its own link and for "Next puzzle". */
function Opening({ puzzle }: { puzzle: Puzzle }): ReactElement {
  const game = useGame();
  useEffect(() => resumeOrStart(game, { puzzle: codeOfPuzzle(puzzle) }), [game, puzzle]);
  return <Loading />;
}

/** The next puzzle can be several screens down the list. */
function scrollIntoView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'center' });
}

function PuzzleList(): ReactElement {
  const { solved } = useCareer();
  const firstOpen = PUZZLES.find(({ number }) => !solved.includes(number));
  return (
    <div className={`${css.laboratory} safe-area relative flex min-h-dvh flex-col`}>
      <Study />
      <PageBar title="Puzzles">
        <span>
          {solved.length} of {PUZZLES.length} solved
        </span>
      </PageBar>
      <main className={`${codexCss.codex} ${css.paper}`}>
        {chunk(PUZZLES, PUZZLES.length / CHAPTERS.length).map((puzzles, chapter) => (
          <Section key={chapter} title={itemAt(CHAPTERS, chapter)}>
            <div className={own.puzzles}>
              {puzzles.map(({ number, title, grid, goal }) => (
                <a
                  key={number}
                  href={`#${pages.puzzle(number)}`}
                  ref={number === firstOpen?.number && number > 1 ? scrollIntoView : undefined}
                  data-next={number === firstOpen?.number || undefined}
                >
                  <Diagram beaker="beaker" grid={grid} />
                  <strong>
                    {number}. {title}
                  </strong>
                  {describeGoal(goal)}
                  {solved.includes(number) && <Check role="img" aria-label="Solved" className={own.solved} />}
                </a>
              ))}
            </div>
          </Section>
        ))}
        <LinkButton to={pages.sandbox} className="mt-3 w-full">
          Make your own in the sandbox
        </LinkButton>
      </main>
    </div>
  );
}

export default function PuzzlesPage(): ReactElement {
  const { number } = useParams();
  const puzzle = PUZZLES.find((each) => String(each.number) === number);
  if (puzzle) return <Opening puzzle={puzzle} />;
  if (number === undefined) return <PuzzleList />;
  return (
    <ProblemPage title="There is no such puzzle" detail={`They are numbered from 1 to ${PUZZLES.length}.`}>
      <LinkButton look="primary" to={pages.puzzles}>
        All puzzles
      </LinkButton>
    </ProblemPage>
  );
}

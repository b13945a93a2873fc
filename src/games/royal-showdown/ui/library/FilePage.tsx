import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { TextField } from '../../../../ui/controls/TextField';
import { download, fileNameFor } from '../../../../ui/files';
import { goTo, useHashQuery } from '../../../../ui/routes';
import { scoreFrom } from '../../formats/patterns';
import { search } from '../../formats/search';
import { writeListedGame } from '../../formats/write-pgn';
import { useBook } from '../../openings/use-book';
import { scoreText } from '../../rules/endings';
import { places } from '../places';
import css from '../styles/index.module.css';
import type { Collection } from './collection';
import { gameCount, gameOccasion, gameTitle } from './describe';
import { EncodingNotice } from './EncodingNotice';
import { LibraryBar } from './LibraryBar';
import { WithCollection } from './WithCollection';

const PAGE_SIZE = 50;

function GameList({ collection: { head, games } }: { collection: Collection }): ReactElement {
  const [query, setQuery] = useState(new URLSearchParams(useHashQuery()).get('search') ?? '');
  const [shown, setShown] = useState(PAGE_SIZE);
  const settledQuery = useDeferredValue(query);
  const book = useBook();
  const openings = useMemo(() => book?.namesByEco(), [book]);
  const found = useMemo(() => search(games, settledQuery, openings), [games, settledQuery, openings]);
  const searchPart = query ? `?${new URLSearchParams({ search: query })}` : '';

  function changeQuery(text: string): void {
    setQuery(text);
    setShown(PAGE_SIZE);
  }

  function exportFound(): void {
    const fileName = fileNameFor(head.name.replace(/\.\w+$/, ''), 'pgn');
    download(fileName, found.map(writeListedGame).join(''), 'application/x-chess-pgn');
  }

  return (
    <div className={`${css.clubRoom} safe-area min-h-dvh`}>
      <LibraryBar title={head.name} detail={gameCount(games.length)} back={places.library} />
      <main className="mx-auto max-w-2xl px-3 pb-6">
        <EncodingNotice head={head} />
        <TextField
          label="Search"
          placeholder="A player, event, year or opening"
          value={query}
          hint={query ? `${gameCount(found.length)} found` : undefined}
          onChange={changeQuery}
          // Kept in the address, so that coming back from a game finds the same list.
          onBlur={() => goTo(places.file(head.id) + searchPart, { replace: true })}
        />
        <Button className="mt-2 ml-auto flex text-sm" disabled={found.length === 0} onClick={exportFound}>
          <Download /> Export {gameCount(found.length)}
        </Button>
        <ol className={`${css.clubCard} mt-3 divide-y divide-white/8 p-1 empty:hidden`}>
          {found.slice(0, shown).map(({ number, tags }) => (
            <li key={number}>
              <LinkButton
                look="quiet"
                to={places.game(head.id, number) + searchPart}
                className="min-h-14 w-full gap-3 px-2 text-left"
              >
                <span className="min-w-6 text-right text-sm font-semibold text-muted tabular-nums">
                  {number}
                </span>
                <span className="min-w-0 grow">
                  <bdi className="line-clamp-2 wrap-anywhere">{gameTitle(tags)}</bdi>
                  <bdi className="block truncate text-sm font-semibold text-muted">{gameOccasion(tags)}</bdi>
                </span>
                <span className="whitespace-nowrap text-accent">
                  {scoreText(scoreFrom(tags.Result ?? ''))}
                </span>
              </LinkButton>
            </li>
          ))}
        </ol>
        {found.length > shown && (
          <Button className="mt-3 w-full" onClick={() => setShown(shown * 2)}>
            Show more of {gameCount(found.length)}
          </Button>
        )}
      </main>
    </div>
  );
}

export function FilePage(): ReactElement {
  const { file = '' } = useParams();
  return <WithCollection id={file}>{(collection) => <GameList collection={collection} />}</WithCollection>;
}

import { ChevronRight, Trophy } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { account, profileApi } from '../../engine/career/account';
import type { Period } from '../../engine/career/contest';
import { sendEntries } from '../../engine/career/entries';
import { groupDigits } from '../../engine/core/text';
import type { ApiError } from '../../engine/net/http';
import type { Leaderboard, Placing } from '../../engine/net/profile-protocol';
import { Choice } from '../controls/Choice';
import { fitScore } from '../numbers';
import { usePolled } from '../online/use-polled';
import { useGame } from '../play/definition';
import { SITE } from '../site';
import { BLOCKED_NAME, PlacingDialog } from './PlacingDialog';

const MEDALS = ['#f3c647', '#cfd5dd', '#dd9c62'];

function Notice({ children }: { children: string }): ReactElement {
  return (
    <p className="m-auto flex max-w-64 flex-col items-center gap-2 py-6 text-center text-sm text-muted">
      <Trophy className="size-10 text-accent" strokeWidth={1.5} /> {children}
    </p>
  );
}

function whyNoBoard({ kind, message }: ApiError): string {
  if (kind === 'no-server')
    return 'Leaderboards need a server. Your dailies and streak are kept on this device.';
  return kind === 'unreachable'
    ? 'The server cannot be reached. Your result will be sent when it can.'
    : message;
}

function Line({
  placing,
  isMine,
  onOpen,
}: {
  placing: Placing;
  isMine: boolean;
  onOpen: () => void;
}): ReactElement {
  const isBlocked = useStore(account, ({ blocked }) => blocked.includes(placing.player));
  const { rank, name, score, isLate } = placing;
  const medal = MEDALS[rank - 1];
  return (
    <li>
      <button
        type="button"
        className={`flex min-h-11 w-full items-center gap-2.5 rounded-xl px-2 text-left -outline-offset-2 hover:bg-ink/10 ${isMine ? 'bg-raised' : ''}`}
        onClick={onOpen}
      >
        <span
          className="grid h-7 min-w-7 shrink-0 place-items-center rounded-full px-1 text-sm font-extrabold"
          style={medal ? { background: medal, color: '#2a1c05' } : undefined}
        >
          {groupDigits(rank)}
        </span>
        <bdi className={`min-w-0 truncate ${isBlocked ? 'text-muted' : ''}`}>
          {isBlocked ? BLOCKED_NAME : name}
        </bdi>
        <span className="grow text-sm text-muted">
          {[isMine && '(you)', isLate && 'late'].filter(Boolean).join(' ')}
        </span>
        {!isBlocked && <b className="font-extrabold tabular-nums">{fitScore(score, 9)}</b>}
        <ChevronRight className="size-4 shrink-0 text-muted" />
      </button>
    </li>
  );
}

function Lines({ board }: { board: Leaderboard }): ReactElement {
  const [opened, setOpened] = useState<Placing | null>(null);
  const { top, mine, showsReplays } = board;
  if (top.length === 0) return <Notice>Nobody is on this board yet.</Notice>;
  const lines = mine && mine.rank > top.length ? [...top, mine] : top;
  return (
    <>
      {mine && (
        <p role="status" className="text-center">
          You are <b className="font-extrabold">number {groupDigits(mine.rank)}</b> of{' '}
          {groupDigits(board.entries)}.
        </p>
      )}
      <ol className="max-h-[min(24rem,50dvh)] grow overflow-y-auto">
        {lines.map((placing) => (
          <Line
            key={placing.id}
            placing={placing}
            isMine={placing.id === mine?.id}
            onOpen={() => setOpened(placing)}
          />
        ))}
      </ol>
      {opened && (
        <PlacingDialog
          placing={opened}
          isMine={opened.id === mine?.id}
          showsReplay={showsReplays}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

interface BoardProps {
  readonly period: Period;
  /** Left out, the server chooses. */
  readonly edition?: number;
  readonly onEdition: (edition: number) => void;
}

function Board({ period, edition, onEdition }: BoardProps): ReactElement {
  const { rules } = useGame();
  const { value: board, error } = usePolled(
    async () => {
      // The board is worth showing even if this player's own entry could not be sent.
      await sendEntries(SITE).catch(() => undefined);
      return profileApi(SITE).board(rules.id, period, edition);
    },
    (outcome) => !outcome.error?.isTemporary,
  );
  if (!board) return <Notice>{error ? whyNoBoard(error) : 'Loading…'}</Notice>;
  return (
    <>
      {board.editions.length > 1 && (
        <Choice
          label="Edition"
          hideLabel
          value={board.rulesVersion}
          options={board.editions.map((value) => ({ value, label: `Edition ${value}` }))}
          onChange={onEdition}
        />
      )}
      <Lines board={board} />
      <p className="text-xs text-muted">
        By {board.metric}, then {board.tieBreak}, then who was first. Played as {board.terms}, in edition{' '}
        {board.rulesVersion}. The server replays every game.
      </p>
    </>
  );
}

export function BoardList({ period }: { period: Period }): ReactElement {
  const [edition, setEdition] = useState<number>();
  return <Board key={edition} period={period} edition={edition} onEdition={setEdition} />;
}

import { useEffect, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { ServerInfo } from '../../engine/net/protocol';
import { readCode } from '../../engine/net/room-code';
import { RoomConnection } from '../../engine/net/room-connection';
import { amendTicket, discardTicket, wallet } from '../../engine/net/tickets';
import { LinkButton } from '../controls/Button';
import { Loading } from '../feedback/Loading';
import { ProblemPage } from '../feedback/ProblemPage';
import { useGame } from '../game/definition';
import { paths } from '../routes';
import { api } from './api';
import { Lobby } from './Lobby';
import { OnlineMatch } from './OnlineMatch';
import { RoomContext, useOnlineGame } from './room-context';
import { narrateRoom } from './room-events';
import { WithServer } from './WithServer';

/** Looks after a connection for as long as its page is open. Returns the function that ends it. */
function attend(connection: RoomConnection, code: string): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  function check(): void {
    if (!document.hidden) connection.line.check();
  }
  document.addEventListener('visibilitychange', check, { signal });
  addEventListener('online', check, { signal });
  const stopNarrating = narrateRoom(connection);
  connection.store.subscribe(({ you, problem }, before) => {
    if (you !== null && you !== before.you) amendTicket(code, { player: you });
    if (problem?.kind === 'not-found') discardTicket(code);
  });

  return () => {
    stop.abort();
    stopNarrating();
    // Whoever walks away from a quick match must not be paired with the next to come.
    const { room, you } = connection.store.getState();
    if (you && room?.botsOfferedAt) {
      void connection.leave();
      discardTicket(code);
    }
    connection.close();
  };
}

function Inside({ connection, server }: { connection: RoomConnection; server: ServerInfo }): ReactElement {
  const { id } = useGame().rules;
  const { room, match, problem } = useStore(connection.store);
  const context = useMemo(() => ({ connection, server }), [connection, server]);
  if (problem) {
    return (
      <ProblemPage title="This room is not open" detail={problem.refused}>
        <LinkButton look="primary" to={paths.online(id)}>
          Find another game
        </LinkButton>
      </ProblemPage>
    );
  }
  if (!room) return <Loading />;
  return (
    <RoomContext value={context}>
      {match ? <OnlineMatch key={match.info.id} match={match} /> : <Lobby />}
    </RoomContext>
  );
}

function Connected({ code, server }: { code: string; server: ServerInfo }): ReactElement {
  const { rules } = useGame();
  const online = useOnlineGame().rules;
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  // Taking a seat brings a token. Losing the ticket later is no reason to connect again.
  const held = useStore(wallet, ({ tickets }) => tickets.find((ticket) => ticket.code === code)?.token);
  const [token, setToken] = useState(held);
  if (held !== undefined && held !== token) setToken(held);

  useEffect(() => {
    const opened = new RoomConnection(rules, online, { site: api.site, code, token });
    // oxlint-disable-next-line react/set-state-in-effect -- It owns a socket, so only an effect may make it.
    setConnection(opened);
    return attend(opened, code);
  }, [rules, online, code, token]);

  return connection ? <Inside connection={connection} server={server} /> : <Loading />;
}

/** `#/<game>/room/<code>`: the lobby, and then the match. */
export default function RoomPage({ code }: { code: string }): ReactElement {
  const { id } = useGame().rules;
  return (
    <WithServer back={paths.home(id)}>
      {(server) => <Connected code={readCode(code) ?? code} server={server} />}
    </WithServer>
  );
}

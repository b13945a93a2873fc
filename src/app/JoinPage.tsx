import { ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactElement } from 'react';
import type { ServerInfo } from '../engine/net/rooms/protocol';
import { catalog } from '../games/catalog';
import { LinkButton } from '../ui/controls/Button';
import { Loading } from '../ui/feedback/Loading';
import { ProblemPage } from '../ui/feedback/ProblemPage';
import { api } from '../ui/online/api';
import { Card, Columns } from '../ui/online/Card';
import { CodeForm } from '../ui/online/CodeForm';
import { MyRooms } from '../ui/online/MyRooms';
import { usePolled } from '../ui/online/use-polled';
import { WithServer } from '../ui/online/WithServer';
import { goTo, paths } from '../ui/routes';
import { ArcadePage } from './ArcadePage';

const TITLES = new Map(catalog.map(({ id, title }) => [id, title]));

/** An invitation names only the code, so that its link and QR code stay short. */
function Invited({ code }: { code: string }): ReactElement {
  const { value: room, error } = usePolled(
    () => api.room(code),
    (outcome) => !outcome.error?.isTemporary,
  );
  useEffect(() => room && goTo(paths.room(room.game, room.code), { replace: true }), [room]);
  if (!error) return <Loading />;
  return (
    <ProblemPage title="This room is not open" detail={error.message}>
      <LinkButton look="primary" to={paths.anyOnline}>
        Find another game
      </LinkButton>
    </ProblemPage>
  );
}

function Hall({ server }: { server: ServerInfo }): ReactElement {
  const games = catalog.filter(({ id }) => server.games.includes(id));
  return (
    <ArcadePage title="Play online">
      <Columns>
        <div>
          <Card title="Join a friend">
            <CodeForm />
          </Card>
          <MyRooms titles={TITLES} />
        </div>
        <div>
          <Card title="Start a game">
            {games.map(({ id, title, tagline, Cover }) => (
              <a
                key={id}
                href={`#${paths.online(id)}`}
                className="flex items-center gap-3 rounded-2xl bg-page p-2 hover:brightness-110"
              >
                <span aria-hidden className="aspect-4/5 w-14 shrink-0 overflow-hidden rounded-lg lg:w-28">
                  <Cover />
                </span>
                <span className="grow">
                  <span className="block font-extrabold">{title}</span>
                  <span className="block text-sm leading-tight text-muted">{tagline}</span>
                </span>
                <ChevronRight className="shrink-0 text-accent" />
              </a>
            ))}
          </Card>
        </div>
      </Columns>
    </ArcadePage>
  );
}

/** `#/online`, and with a code `#/room/<code>`. */
export default function JoinPage({ code }: { code?: string }): ReactElement {
  return (
    <WithServer back={paths.arcade}>
      {(server) => (code ? <Invited key={code} code={code} /> : <Hall server={server} />)}
    </WithServer>
  );
}

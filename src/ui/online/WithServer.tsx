import { Unplug } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ServerInfo } from '../../engine/net/rooms/protocol';
import { LinkButton } from '../controls/Button';
import { Loading } from '../feedback/Loading';
import { api } from './api';
import { usePolled } from './use-polled';

interface Props {
  /** Where to play instead. */
  readonly back: string;
  readonly children: (server: ServerInfo) => ReactNode;
}

function NoServer({ back, title, detail }: { back: string; title: string; detail: string }): ReactElement {
  return (
    <main className="safe-area m-auto flex min-h-dvh w-[min(28rem,100%-2rem)] flex-col items-center justify-center gap-3 text-center">
      <Unplug className="size-12 text-accent" />
      <h1 className="font-display text-2xl font-extrabold">{title}</h1>
      <p role="alert" className="text-muted">
        {detail}
      </p>
      <LinkButton data-focus-first look="primary" to={back} className="mt-2">
        Play on this device
      </LinkButton>
    </main>
  );
}

/** Shows its page once the arcade's server has answered, and otherwise says why it cannot. */
export function WithServer({ back, children }: Props): ReactNode {
  const { value, error } = usePolled(
    () => api.server(),
    (outcome) => !outcome.error,
  );
  if (value) return children(value);
  if (!error) return <Loading />;
  if (error.kind !== 'no-server') {
    return <NoServer back={back} title="Waiting for the server" detail={error.message} />;
  }
  const detail =
    'No server answers here. If it is restarting, this page goes on by itself. Every game works on one device. ' +
    'To meet online, open an arcade that was started with “npm start” or “pentacade serve”.';
  return <NoServer back={back} title="Online play needs a server" detail={detail} />;
}

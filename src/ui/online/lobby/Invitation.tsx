import type { ReactElement } from 'react';
import { ShareLinkButton } from '../../controls/ShareLinkButton';
import { useGame } from '../../play/definition';
import { paths } from '../../routes';
import { useRoom } from '../room-context';
import { LoopbackNote } from './LoopbackNote';
import { QrCode } from './QrCode';
import { reachableLink } from './reachable-link';

/** A room's code, link and QR code. */
export function Invitation(): ReactElement {
  const { title } = useGame();
  const { room, server, you } = useRoom();
  const url = reachableLink(paths.invitation(room.code), server.lanUrl);

  return (
    <>
      <div className="flex items-center gap-4">
        <div className="flex min-w-0 grow flex-col gap-1">
          <p className="heading">Room code</p>
          <p
            data-room-code
            className="text-[1.75rem] leading-none font-extrabold tracking-widest text-accent select-all lg:text-4xl"
          >
            {room.code}
          </p>
          <ShareLinkButton className="mt-2 px-2" link={() => ({ text: `Join me in ${title}:`, url })}>
            Share the link
          </ShareLinkButton>
        </div>
        <QrCode text={url} className="size-28 lg:size-36" />
      </div>
      {you === room.host && <LoopbackNote lanUrl={server.lanUrl} />}
    </>
  );
}

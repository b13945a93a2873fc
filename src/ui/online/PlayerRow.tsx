import { Bot, Flag, UserRound, WifiOff } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { account, isBlocked } from '../../engine/career/account';
import type { OnlineRules } from '../../engine/core/online';
import type { PlayerView } from '../../engine/net/rooms/protocol';
import { IconButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { ReportButtons } from '../profile/ReportButtons';
import { useOnlineGame, useRoom } from './room-context';

function standingOf({ bot, presence, hasStandIn }: PlayerView, { bots }: OnlineRules): string {
  if (bot) return ['Bot', bots.find(({ id }) => id === bot)?.label].filter(Boolean).join(' · ');
  if (presence === 'here') return 'Connected';
  return hasStandIn ? 'Away · a bot is playing' : 'Away';
}

function ComplaintButton({ name, profile }: { name: string; profile: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        label={`Report or block ${name}`}
        className="-ml-3 text-muted"
        onClick={() => setOpen(true)}
      >
        <Flag className="size-5" />
      </IconButton>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <ReportButtons player={profile} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

/** A player with their presence. `children` are the buttons that act on them. */
export function PlayerRow({ player, children }: { player: PlayerView; children?: ReactNode }): ReactElement {
  const { rules, RoleIcon } = useOnlineGame();
  const { room, you, me } = useRoom();
  const { name, profile } = player;
  const isHidden = useStore(account, () => isBlocked(profile));
  const isHere = player.presence === 'here';
  const isLobby = room.status === 'open';
  const role = isLobby ? rules.roles.find(({ id }) => id === player.role) : undefined;
  const facts = [
    isLobby && player.id === room.host && 'Host',
    isHidden && 'Blocked',
    standingOf(player, rules),
    role?.label,
  ];
  const Figure = player.bot ? Bot : UserRound;

  return (
    <li className="flex min-h-14 animate-rise items-center gap-3 rounded-2xl bg-page py-1 pr-1 pl-2">
      <span className="relative grid size-10 shrink-0 place-items-center rounded-full bg-raised">
        {role && RoleIcon ? <RoleIcon role={role.id} className="size-8" /> : <Figure className="size-6" />}
        <span
          className={`absolute -right-1 -bottom-0.5 grid place-items-center rounded-full border-2 border-page ${isHere ? 'size-3.5 bg-[#3fae5a]' : 'size-5 bg-danger text-page'}`}
        >
          {!isHere && <WifiOff className="size-3" strokeWidth={3} />}
        </span>
      </span>
      <span className="min-w-0 grow pr-2 leading-tight">
        <span className="flex gap-1">
          <bdi className="truncate font-extrabold">{name}</bdi>
          {player.id === you && <span className="text-muted">(you)</span>}
        </span>
        <span className="block text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {children}
      {profile !== null && profile !== me?.profile && <ComplaintButton name={name} profile={profile} />}
    </li>
  );
}

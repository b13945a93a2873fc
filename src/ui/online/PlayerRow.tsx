import { Bot, UserRound, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { OnlineRules } from '../../engine/core/online';
import type { PlayerView } from '../../engine/net/protocol';
import { useOnlineGame, useRoom } from './room-context';

function standingOf({ bot, presence, hasStandIn }: PlayerView, { bots }: OnlineRules): string {
  if (bot) return ['Bot', bots.find(({ id }) => id === bot)?.label].filter(Boolean).join(' · ');
  if (presence === 'here') return 'Connected';
  return hasStandIn ? 'Away · a bot is playing' : 'Away';
}

/** A player with their presence. `children` are the buttons that act on them. */
export function PlayerRow({ player, children }: { player: PlayerView; children?: ReactNode }): ReactElement {
  const { rules, RoleIcon } = useOnlineGame();
  const { room, you } = useRoom();
  const isHere = player.presence === 'here';
  const isLobby = room.status === 'open';
  const role = isLobby ? rules.roles.find(({ id }) => id === player.role) : undefined;
  const facts = [isLobby && player.id === room.host && 'Host', standingOf(player, rules), role?.label];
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
      <span className="min-w-0 grow leading-tight">
        <span className="flex gap-1">
          <bdi className="truncate font-extrabold">{player.name}</bdi>
          {player.id === you && <span className="text-muted">(you)</span>}
        </span>
        <span className="block text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {children}
    </li>
  );
}

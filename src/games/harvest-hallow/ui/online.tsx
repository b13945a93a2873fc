import type { ReactElement, ReactNode } from 'react';
import type { OnlineDefinition, RoleIconProps } from '../../../ui/game/definition';
import { CLAN_IDS, CLANS } from '../rules/content/clans';
import type { ClanId } from '../rules/content/clans';
import { online as rules } from '../rules/online';
import { CardText } from './Amounts';
import { ClanFace } from './art/ClanFace';
import { Picture } from './art/Picture';
import { Sky } from './art/Sky';

function clanOf(role: string | null): ClanId | undefined {
  return CLAN_IDS.find((id) => id === role);
}

function RoleIcon({ role, className }: RoleIconProps): ReactNode {
  const clan = clanOf(role);
  return clan && <ClanFace clan={clan} className={className} />;
}

export function describeClan(role: string | null): ReactElement {
  const clan = clanOf(role);
  return <CardText text={clan ? `${CLANS[clan].name}. ${CLANS[clan].text}` : 'A clan is dealt at random.'} />;
}

/** The clans wait on a hillside, three on each side of the lobby. */
export function Scenery(): ReactElement {
  return (
    <>
      <Sky round={1} />
      <div className="absolute -bottom-[22vh] -left-[20vw] h-[44vh] w-[85vw] rounded-[50%] bg-[#b5c46a]" />
      <div className="absolute -right-[20vw] -bottom-[26vh] h-[46vh] w-[90vw] rounded-[50%] bg-[#9db558]" />
      <div className="absolute inset-x-[1vw] bottom-[4vh] flex not-lg:hidden *:nth-4:ml-auto *:even:-translate-y-[5vh]">
        {CLAN_IDS.map((clan) => (
          <Picture key={clan} of={clan} className="-mx-[1vw] size-[7vw]" />
        ))}
      </div>
    </>
  );
}

export const online: OnlineDefinition = {
  rules,
  RoleIcon,
  roleQuestion: 'Your clan',
  describeRole: describeClan,
};

import type { ReactElement, ReactNode } from 'react';
import type { OnlineDefinition, RoleIconProps } from '../../../ui/game/definition';
import { CLAN_IDS, CLANS } from '../rules/content/clans';
import type { ClanId } from '../rules/content/clans';
import { online as rules } from '../rules/online';
import { CardText } from './Amounts';
import { ClanFace } from './art/ClanFace';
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

export const online: OnlineDefinition = {
  rules,
  RoleIcon,
  roleQuestion: 'Your clan',
  describeRole: describeClan,
  Scenery: () => <Sky round={1} />,
};

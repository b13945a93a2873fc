import { range } from 'es-toolkit';
import { Crown, Flame, Gem, Hourglass, KeyRound, Leaf, Scale, Shield, Star, Zap } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Achievement } from '../../engine/career/career';

const ICONS: Readonly<Record<Achievement['emblem'], LucideIcon>> = {
  crown: Crown,
  flame: Flame,
  bolt: Zap,
  gem: Gem,
  shield: Shield,
  star: Star,
  leaf: Leaf,
  hourglass: Hourglass,
  scales: Scale,
  key: KeyRound,
};

const LOBES = 14;
const EARNED = { rim: '#c9922b', face: '#f6cf62', ink: '#5a3a08' };
const UNEARNED = { rim: '#3e3447', face: '#2c2433', ink: '#8d8098' };

/** A medal, on a ribbon in its game's colour once it is earned. */
export function Emblem({
  emblem,
  ribbon,
}: {
  emblem: Achievement['emblem'];
  ribbon: string | null;
}): ReactElement {
  const { rim, face, ink } = ribbon ? EARNED : UNEARNED;
  const Icon = ICONS[emblem];
  return (
    <svg aria-hidden viewBox="-24 -23 48 56" className="h-14 w-12 shrink-0">
      {ribbon && <path d="M-13 8-17 32l8-4 6 5 3-20 3 20 6-5 8 4-4-24z" fill={ribbon} stroke="#0006" />}
      {range(LOBES).map((lobe) => (
        <circle key={lobe} cx="17.5" r="4.6" fill={rim} transform={`rotate(${(lobe * 360) / LOBES})`} />
      ))}
      <circle r="19" fill={rim} />
      <circle r="16" fill={face} />
      {ribbon && (
        <path
          d="M-13-6A14 14 0 0 1 6-13"
          fill="none"
          stroke="#fff9"
          strokeWidth="1.5"
          strokeLinecap="round"
        />
      )}
      <Icon x={-10} y={-10} size={20} color={ink} strokeWidth={2.4} />
    </svg>
  );
}

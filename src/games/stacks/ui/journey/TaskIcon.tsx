import { Link, Sparkles, Trophy, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Task } from '../../rules/journey/level';
import { StackIcon } from '../StackIcon';
import { SAMPLES } from './words';

const ICONS = { bursts: Sparkles, chain: Link, combo: Zap, score: Trophy };

export function TaskIcon({ task }: { task: Task }): ReactElement {
  function picture(): ReactElement {
    if (task.kind === 'colour') return <StackIcon stack={String(task.colour)} className="size-full" />;
    if (task.kind === 'clear') return <StackIcon stack={SAMPLES[task.obstacle]} className="size-full" />;
    if (task.kind === 'blasts') return <StackIcon stack={SAMPLES.bomb} className="size-full" />;
    const Icon = ICONS[task.kind];
    return <Icon className="size-3/4 text-accent" />;
  }
  return (
    <span aria-hidden className="grid size-[1.9em] shrink-0 place-items-center">
      {picture()}
    </span>
  );
}

import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Choice } from '../../../../ui/controls/Choice';
import type { OnlineDefinition, OptionsProps, RoleIconProps } from '../../../../ui/play/definition';
import { Foundry } from '../../art/Foundry';
import { Portrait } from '../../art/Portrait';
import { RIVALS } from '../../rules/content/rivals';
import { online as rules } from '../../rules/online';
import { useEdition } from '../use-edition';

const MODES = [
  { value: 'relay', label: 'Relay' },
  { value: 'versus', label: 'Versus' },
] as const;
const ABOUT = {
  relay: 'A whole run together: a piece each on one stack, and a vote on every choice.',
  versus: 'A board each. Draft from the same cards, and bury each other in junk. Best of three.',
};

function Options({ options, onChange }: OptionsProps): ReactElement {
  const edition = useEdition();
  const { mode, difficulty } = rules.options.parse(options);
  const isVersus = mode === 'versus';
  const levels = edition.pools.difficulties.map((value, rank) => ({
    value,
    label: isVersus ? itemAt(RIVALS, rank).level : edition.difficulties[value].name,
  }));
  return (
    <>
      <div>
        <Choice
          label="Mode"
          value={mode}
          options={MODES}
          onChange={(next) => onChange({ mode: next, difficulty })}
        />
        <p className="mt-1 text-sm text-muted">{ABOUT[mode]}</p>
      </div>
      <div className={isVersus ? '' : '[&_button]:basis-2/5'}>
        <Choice
          label={isVersus ? 'If a bot plays' : 'Difficulty'}
          value={difficulty}
          options={levels}
          onChange={(next) => onChange({ mode, difficulty: next })}
        />
      </div>
    </>
  );
}

function RoleIcon({ role, className }: RoleIconProps): ReactElement {
  return <Portrait figure={role === 'sun' ? 'sun' : 'moon'} className={className} />;
}

export function Scenery(): ReactElement {
  return (
    <div className="relative isolate size-full">
      <Foundry />
    </div>
  );
}

export const online: OnlineDefinition = {
  rules,
  Options,
  RoleIcon,
  roleQuestion: 'Your smith',
  isTeamGame: (options) => rules.options.parse(options).mode === 'relay',
};

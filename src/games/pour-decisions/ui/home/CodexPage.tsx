import { Award, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { awardsOf, profile } from '../../../../engine/career/profile';
import { keysOf } from '../../../../engine/core/arrays';
import { Choice } from '../../../../ui/controls/Choice';
import { Section } from '../../../../ui/controls/Section';
import { Toggle } from '../../../../ui/controls/Toggle';
import { useGame } from '../../../../ui/play/definition';
import { PageBar } from '../../../../ui/play/home/PageBar';
import '../../art/display-font-rest';
import { Study } from '../../art/Study';
import { unlocksOf, useCareer } from '../../progress';
import { ARCHETYPES } from '../../rules/content/catalysts/catalyst';
import { SUBSTANCES } from '../../rules/content/materials';
import { editions } from '../../rules/editions';
import { FEAT_IDS, FEATS } from '../../rules/feats';
import { Card } from '../parts/Card';
import type { Face } from '../parts/faces';
import { faceOf, faceOfBoss, faceOfCatalyst, faceOfMaterial, faceOfTool } from '../parts/faces';
import { UnlockCard } from '../parts/UnlockCard';
import { preferences } from '../preferences';
import css from '../styles/index.module.css';
import codexCss from '../styles/codex.module.css';
import { useEdition } from '../use-edition';
import { ReactionCodex } from './ReactionCodex';

interface ChapterProps<Id> {
  readonly title: string;
  readonly kind: string;
  readonly ids: readonly Id[];
  readonly faceFor: (id: Id) => Face;
}

/** Cards for what has been found, and silhouettes for the rest. */
function Chapter<Id extends string>({ title, kind, ids, faceFor }: ChapterProps<Id>): ReactElement {
  const { found, isAllOpen } = useCareer();
  const known = ids.filter((id) => isAllOpen || found.includes(`${kind}:${id}`));
  const unknown = ids.filter((id) => !known.includes(id));
  return (
    <Section title={`${title} · ${known.length} of ${ids.length}`}>
      <div className={`${css.labelList} empty:hidden`}>
        {known.map((id) => (
          <Card key={id} face={faceFor(id)} />
        ))}
      </div>
      <div aria-hidden className={`${codexCss.silhouettes} empty:hidden`}>
        {unknown.map((id) => (
          <span key={id}>{faceFor(id).picture}</span>
        ))}
      </div>
    </Section>
  );
}

function Catalysts(): ReactElement {
  const edition = useEdition();
  return (
    <>
      {keysOf(ARCHETYPES).map((archetype) => (
        <Chapter
          key={archetype}
          title={ARCHETYPES[archetype]}
          kind="catalyst"
          ids={edition.pools.catalysts.filter((id) => edition.catalysts[id].archetype === archetype)}
          faceFor={(id) => faceOfCatalyst(edition, id)}
        />
      ))}
    </>
  );
}

function Equipment(): ReactElement {
  const edition = useEdition();
  return (
    <>
      <Chapter
        title="Tools"
        kind="tool"
        ids={edition.pools.tools}
        faceFor={(id) => faceOfTool(edition, id)}
      />
      <Chapter
        title="Upgrades"
        kind="upgrade"
        ids={edition.pools.upgrades}
        faceFor={(id) => faceOf(edition, { kind: 'upgrade', id })}
      />
      <Chapter
        title="Fittings"
        kind="fitting"
        ids={edition.pools.fittings}
        faceFor={(id) => faceOf(edition, { kind: 'fitting', id })}
      />
    </>
  );
}

function Progress(): ReactElement {
  const edition = useEdition();
  const current = useCareer();
  const awards = awardsOf(useStore(profile), useGame().rules.id);
  const open = edition.unlocks.slice(0, unlocksOf(edition, current));
  const left = edition.unlocks.length - open.length;
  return (
    <>
      <Section title={`Unlocks · ${open.length} of ${edition.unlocks.length}`}>
        {left > 0 && (
          <p className="text-sm text-muted">Every finished run opens one, won or lost. {left} more to go.</p>
        )}
        <div className={`${css.labelList} empty:hidden`}>
          {open.map((unlock) => (
            <UnlockCard key={unlock.id} unlock={unlock} />
          ))}
        </div>
        <Toggle
          label="Unlock everything"
          hint="Every catalyst, beaker, stake and page. No achievement is earned while this is on."
          checked={current.isAllOpen}
          onChange={(isAllOpen) => preferences.update({ isAllOpen })}
        />
      </Section>
      <Section title="Achievements">
        <ul className={css.labelList}>
          {FEAT_IDS.map((id) => {
            const isEarned = awards.has(id);
            return (
              <li key={id} data-unknown={!isEarned || undefined} className={codexCss.recipe}>
                <span
                  role="img"
                  aria-label={isEarned ? 'Earned' : 'Not earned'}
                  className={`${css.mark} bg-[#ffd966]`}
                >
                  {isEarned ? <Award /> : <Lock />}
                </span>
                <strong>{FEATS[id].name}</strong>
                <p>{FEATS[id].text}</p>
              </li>
            );
          })}
        </ul>
      </Section>
    </>
  );
}

const TABS = {
  Reactions: <ReactionCodex />,
  Materials: (
    <Chapter
      title="Materials"
      kind="material"
      ids={SUBSTANCES}
      faceFor={(id) => faceOfMaterial(editions.newest, id)}
    />
  ),
  Catalysts: <Catalysts />,
  Equipment: <Equipment />,
  Bosses: (
    <Chapter
      title="Bosses"
      kind="boss"
      ids={editions.newest.pools.bosses}
      faceFor={(id) => faceOfBoss(editions.newest, id)}
    />
  ),
  Progress: <Progress />,
};

export function CodexPage(): ReactElement {
  const [tab, setTab] = useState<keyof typeof TABS>('Reactions');
  return (
    <div className={`${css.laboratory} safe-area relative flex min-h-dvh flex-col`}>
      <Study />
      <PageBar title="Codex" />
      <main className={`${codexCss.codex} ${css.paper}`}>
        <Choice
          hideLabel
          label="Chapter"
          value={tab}
          options={keysOf(TABS).map((value) => ({ value, label: value }))}
          onChange={setTab}
        />
        <div className="mt-2">{TABS[tab]}</div>
      </main>
    </div>
  );
}

import { useState } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { cardOf } from '../../rules/bag';
import { BUILDS } from '../../rules/content/builds';
import { counted } from '../../rules/content/curses';
import { RELICS } from '../../rules/content/relics';
import { withOffer } from '../../rules/rewards';
import type { Offer, Purse, Reward, Run, Table } from '../../rules/state';
import { ChoiceCard } from '../parts/Card';
import { shapeFace, wareFace } from '../parts/faces';
import type { Face } from '../parts/faces';
import { Money } from '../parts/Money';
import { OddsChange, OddsStrip } from '../parts/Odds';
import { Page } from '../parts/Page';
import { useDecide } from '../play-context';
import { weightText } from '../words';

const VERBS = { add: 'Add', boost: 'Boost', suppress: 'Suppress' };

function faceOf(run: Run, offer: Offer): Face {
  if (offer.type === 'relic') return wareFace(offer);
  const weightIn = ({ cards }: Run): string => weightText(cardOf(cards, offer.shape)?.halves ?? 0);
  const face = shapeFace(offer.shape, `Weight ${weightIn(run)} → ${weightIn(withOffer(run, offer))}`);
  return { ...face, title: `${VERBS[offer.type]} ${face.title}` };
}

function Spoils({ purse: { clears, curses, speed, scars } }: { purse: Purse }): ReactElement {
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-[0.9em] *:flex *:gap-[0.3em]">
      <span>
        Clears <Money amount={clears} />
      </span>
      <span>
        Curses <Money amount={curses} />
      </span>
      <span>
        Speed <Money amount={speed} />
      </span>
      {scars > 0 && <span className="text-danger">Junk left {counted(scars, 'scar')}</span>}
    </p>
  );
}

function Plan({ offer }: { offer: Offer | undefined }): ReactElement {
  const build = offer?.type === 'relic' ? RELICS[offer.relic].build : null;
  return (
    <p className="plate mx-auto w-[min(100%,40em)] px-[0.8em] py-[0.5em] text-center">
      {build && <b className="font-extrabold text-accent">{BUILDS[build].name}: </b>}
      {build ? BUILDS[build].plan : 'A relic works for the rest of the run.'}
    </p>
  );
}

export function RewardScreen({ table: { run }, reward }: { table: Table; reward: Reward }): ReactElement {
  const decide = useDecide();
  const [selected, select] = useState<number | null>(null);
  const { offers, picks, purse } = reward;
  const chosen = selected === null ? undefined : offers[selected];
  const isRelic = picks[0] === 'relic';
  const bagTitle = picks.length > 1 || !purse ? 'Change your bag' : 'Change it once more';

  const footer = (
    <>
      <Button onClick={() => decide({ type: 'skip' })}>Skip</Button>
      <Button
        look="primary"
        disabled={selected === null}
        onClick={() => decide({ type: 'take', offer: selected ?? 0 })}
      >
        {chosen?.type === 'relic' && 'Take '}
        {chosen ? faceOf(run, chosen).title : 'Pick a card'}
      </Button>
    </>
  );
  return (
    <Page
      title={isRelic ? 'Claim a relic' : bagTitle}
      note={purse ? <Spoils purse={purse} /> : 'The vault stands open.'}
      footer={footer}
    >
      <div role="group" aria-label="Rewards" className="hand">
        {offers.map((offer, index) => (
          <ChoiceCard
            key={index}
            face={faceOf(run, offer)}
            footer={
              offer.type !== 'relic' && (
                <OddsChange before={run.cards} after={withOffer(run, offer).cards} shape={offer.shape} />
              )
            }
            isSelected={index === selected}
            onSelect={() => select(index)}
            onConfirm={() => decide({ type: 'take', offer: index })}
          />
        ))}
      </div>
      {isRelic ? (
        <Plan offer={chosen} />
      ) : (
        <OddsStrip before={run.cards} after={chosen ? withOffer(run, chosen).cards : run.cards} />
      )}
    </Page>
  );
}

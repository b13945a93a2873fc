import type { ReactElement } from 'react';
import { isRefusal } from '../../../../engine/core/contract';
import { Rng } from '../../../../engine/core/rng';
import { Button } from '../../../../ui/controls/Button';
import { Picture } from '../../art/Picture';
import { GOOD_PICTURES } from '../../art/pictures';
import { resultOf } from '../../rules/shop/encounter';
import type { Meeting } from '../../rules/state';
import { Card } from '../parts/Card';
import { faceOfCatalyst } from '../parts/faces';
import { Prose } from '../parts/Prose';
import { Shelf } from '../parts/Shelf';
import css from '../styles/index.module.css';
import interludeCss from '../styles/interlude.module.css';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';

export function EncounterScreen({ meeting }: { meeting: Meeting }): ReactElement {
  const edition = useEdition();
  const { table, act, canAct } = useRun();
  const { name, story, choices } = edition.encounters[meeting.id];
  return (
    <div className={interludeCss.interlude}>
      <section aria-label={name} className={`${interludeCss.tale} ${css.paper}`}>
        <Picture drawing={GOOD_PICTURES[meeting.id]} className={interludeCss.talePicture} />
        <header>
          <h3>{name}</h3>
          <p>{story}</p>
        </header>
        <div className={interludeCss.taleChoices}>
          {meeting.prize && <Card face={faceOfCatalyst(edition, meeting.prize)} />}
          {choices.map((choice, place) => {
            const result = resultOf(table, meeting, choice, Rng.from('', 'a dry run'));
            return (
              <Button
                key={choice.text}
                aria-disabled={!canAct || isRefusal(result)}
                onClick={() => act({ type: 'choose', choice: place })}
              >
                <span>
                  <Prose text={choice.text} />
                  {choice.winsLegend && meeting.prize && (
                    <small className={interludeCss.gain}>
                      You gain {edition.catalysts[meeting.prize].name}.
                    </small>
                  )}
                  {isRefusal(result) && <small>{result.refused}</small>}
                </span>
              </Button>
            );
          })}
          <Button look="quiet" aria-disabled={!canAct} onClick={() => act({ type: 'leave' })}>
            Walk on
          </Button>
        </div>
      </section>
      <Shelf />
    </div>
  );
}

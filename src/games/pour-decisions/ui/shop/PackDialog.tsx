import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import type { Good } from '../../rules/state';
import { Card } from '../parts/Card';
import { faceOf } from '../parts/faces';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';
import { adviceOn } from './advice';

export function PackDialog({ goods }: { goods: readonly Good[] }): ReactElement | null {
  const edition = useEdition();
  const { table, act, canAct } = useRun();
  // In a replay it would cover the bar that steps past it.
  if (!canAct) return null;
  return (
    <Dialog
      title="Choose one"
      width="wide"
      footer={
        <Button look="quiet" onClick={() => act({ type: 'pick', good: null })}>
          Take nothing
        </Button>
      }
    >
      <div className={css.dealt}>
        {goods.map((good, place) => {
          const face = faceOf(edition, good);
          return (
            <div key={place} className={css.ware} style={{ animationDelay: `${place * 120}ms` }}>
              <Card face={face} note={adviceOn(table, good)}>
                <Button
                  data-focus-first
                  aria-label={`Take ${face.name}`}
                  className={css.price}
                  onClick={() => act({ type: 'pick', good: place })}
                >
                  Take
                </Button>
              </Card>
            </div>
          );
        })}
      </div>
    </Dialog>
  );
}

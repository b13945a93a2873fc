import type { ReactElement } from 'react';
import type { Seat } from '../../../../engine/core/contract';
import type { Match } from '../../../../engine/match/match';
import { Dialog } from '../../../../ui/controls/Dialog';
import type { HarvestHallow, PlaceId } from '../../rules/schemas';
import type { Turn } from '../match/use-turn';
import { ClanDialog } from './ClanDialog';
import { EventDialog } from './EventDialog';
import { GoalDialog } from './GoalDialog';
import { LogDialog } from './Log';
import { PlaceList } from './PlaceList';

/** A dialog that the player asked for. A seat stands for that clan's details. */
export type Sheet = 'places' | 'event' | 'goal' | 'log' | Seat;

interface Props {
  readonly sheet: Sheet;
  readonly match: Match<HarvestHallow>;
  readonly turn: Turn;
  readonly onPick: (place: PlaceId) => void;
  readonly onClose: () => void;
}

export function OpenSheet({ sheet, match, turn: { view, seat }, onPick, onClose }: Props): ReactElement {
  switch (sheet) {
    case 'places':
      return (
        <Dialog title="Places" onClose={onClose}>
          <PlaceList table={view} seat={seat} onPick={onPick} />
        </Dialog>
      );
    case 'event':
      return <EventDialog table={view} onClose={onClose} />;
    case 'goal':
      // Keyed, so that the device must be passed again if the turn moves on.
      return <GoalDialog key={seat} match={match} seat={seat} onClose={onClose} />;
    case 'log':
      return <LogDialog table={view} onClose={onClose} />;
    default:
      return <ClanDialog table={view} players={match.info.players} first={sheet} onClose={onClose} />;
  }
}

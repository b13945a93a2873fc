import { Flag, Handshake, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { sideToMove } from '../../rules/state';
import { opponentOf } from '../../rules/types';
import type { Colour, State } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { Tool, Toolbar } from '../table/Tool';
import type { Commands } from './commands';
import { Question } from './Question';

interface Props {
  readonly view: State;
  readonly commands: Commands;
  /** The sides that these buttons speak for. Where two share them, either may be the one who presses. */
  readonly sides: readonly Colour[];
  /** Other tools, on either side. */
  readonly before?: ReactNode;
  readonly after?: ReactNode;
}

/** The ways to end a game without a move: offering a draw, answering an offer, and resigning. */
export function DrawAndResign({
  view,
  commands: { send, abort },
  sides,
  before,
  after,
}: Props): ReactElement {
  // The question lapses once the game moves on, as it may then be the other side's to answer.
  const [resigningAt, setResigningAt] = useState<State | null>(null);
  if (resigningAt && resigningAt !== view) setResigningAt(null);
  const offerer = view.drawOffer;

  const isShared = sides.length > 1;
  const colour = isShared ? sideToMove(view) : itemAt(sides, 0);

  if (offerer && sides.includes(opponentOf(offerer))) {
    const answerer = opponentOf(offerer);
    return (
      <Question
        key="draw"
        text={isShared ? 'A draw is offered' : `${SIDE_NAMES[offerer]} offers a draw`}
        look="primary"
        answers={[{ label: 'Accept', give: () => send(answerer, { type: 'accept-draw' }) }]}
        refusal={{ label: 'Decline', give: () => send(answerer, { type: 'decline-draw' }) }}
      />
    );
  }
  if (resigningAt === view) {
    const answers = sides.map((side) => ({
      label: isShared ? SIDE_NAMES[side] : 'Resign',
      give: () => send(side, { type: 'resign' }),
    }));
    return (
      <Question
        key="resign"
        text={isShared ? 'Who resigns?' : 'Give up the game?'}
        look="danger"
        answers={answers}
        refusal={{ label: 'Play on', give: () => setResigningAt(null) }}
      />
    );
  }
  return (
    <Toolbar>
      {before}
      <Tool
        Icon={Handshake}
        brief={offerer === colour ? 'Offered' : 'Draw'}
        aria-disabled={offerer === colour}
        onClick={() => send(colour, { type: 'offer-draw' })}
      >
        {offerer === colour ? 'Draw offered' : 'Offer draw'}
      </Tool>
      {abort ? (
        <Tool Icon={X} onClick={abort}>
          Abort
        </Tool>
      ) : (
        <Tool Icon={Flag} onClick={() => setResigningAt(view)}>
          Resign
        </Tool>
      )}
      {after}
    </Toolbar>
  );
}

import { Flag, Handshake } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { opponentOf } from '../../rules/types';
import type { Colour, State } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { Tool, Toolbar } from '../table/Tool';
import type { Commands } from './commands';
import { Question } from './Question';

interface Props {
  readonly view: State;
  readonly commands: Commands;
  /** The side that the buttons act for. */
  readonly colour: Colour;
  /** The sides for which an offer is answered here. */
  readonly answersFor: readonly Colour[];
  /** Other tools, on either side. */
  readonly before?: ReactNode;
  readonly after?: ReactNode;
}

/** The ways to end a game by word: offering a draw, answering an offer, and resigning. */
export function Parley({ view, commands: { send }, colour, answersFor, before, after }: Props): ReactElement {
  // The question lapses once the game moves on, as it may then be the other side's to answer.
  const [resigningAt, setResigningAt] = useState<State | null>(null);
  if (resigningAt && resigningAt !== view) setResigningAt(null);
  const offerer = view.drawOffer;

  if (offerer && answersFor.includes(opponentOf(offerer))) {
    return (
      <Question
        key="draw"
        text={`${SIDE_NAMES[offerer]} offers a draw`}
        yes="Accept"
        no="Decline"
        onYes={() => send(opponentOf(offerer), { type: 'accept-draw' })}
        onNo={() => send(opponentOf(offerer), { type: 'decline-draw' })}
      />
    );
  }
  if (resigningAt === view) {
    return (
      <Question
        key="resign"
        text={`Resign as ${SIDE_NAMES[colour]}?`}
        yes="Resign"
        no="Play on"
        onYes={() => send(colour, { type: 'resign' })}
        onNo={() => setResigningAt(null)}
      />
    );
  }
  return (
    <Toolbar>
      {before}
      <Tool
        Icon={Handshake}
        aria-disabled={offerer === colour}
        onClick={() => send(colour, { type: 'offer-draw' })}
      >
        {offerer === colour ? 'Draw offered' : 'Offer draw'}
      </Tool>
      <Tool Icon={Flag} onClick={() => setResigningAt(view)}>
        Resign
      </Tool>
      {after}
    </Toolbar>
  );
}

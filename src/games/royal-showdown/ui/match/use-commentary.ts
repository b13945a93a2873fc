import { useEffect } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import type { Sound } from '../../../../engine/audio/synth';
import type { Seat } from '../../../../engine/core/contract';
import type { Match } from '../../../../engine/core/match';
import { announce } from '../../../../ui/feedback/notify';
import { headlineOf } from '../../rules/endings';
import { seatOf } from '../../rules/types';
import type { Ending, Event, Showdown } from '../../rules/types';
import { SIDE_NAMES, spokenPly } from '../../rules/words';
import { DECLINE, DEFEAT, DRAWN, OFFER, VICTORY } from '../../scene/sounds';
import { soundPly } from '../table/ply-sound';

function fanfare({ winner }: Ending, seats: readonly Seat[]): Sound {
  if (!winner) return DRAWN;
  return seats.length === 1 && !seats.includes(seatOf(winner)) ? DEFEAT : VICTORY;
}

function voice(event: Event, seats: readonly Seat[]): void {
  switch (event.type) {
    case 'moved':
      soundPly(event.ply);
      return announce(`${SIDE_NAMES[event.by]}: ${spokenPly(event.ply)}.`);
    case 'draw-offered':
      playSound(OFFER);
      return announce('A draw is offered.');
    case 'draw-declined':
      playSound(DECLINE);
      return announce('The draw is declined.');
    case 'ended':
      playSound(fanfare(event.ending, seats), { delay: 0.35 });
      return announce(`${headlineOf(event.ending)}.`);
  }
}

/** Gives each event of a match its sound and its words. */
export function useCommentary(match: Match<Showdown>): void {
  useEffect(
    () =>
      match.subscribe(({ cause, events }) => {
        if (cause === 'undo') announce('The move was taken back.');
        for (const event of events) voice(event, match.seats);
      }),
    [match],
  );
}

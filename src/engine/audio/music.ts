import { partition } from 'es-toolkit';
import { Rng } from '../core/rng';
import { settings } from '../storage/settings';
import { arrange } from './layers';
import { runningMixer } from './mixer';
import { mood, type Score } from './score';
import { renderSound, type Sound } from './synth';

const CHECK_MS = 200;
const LOOK_AHEAD_SECONDS = 1;
const FADE_SECONDS = 0.3;

/** Plays whenever sound is allowed. Returns the function that fades it out. */
export function playMusic(score: Score): () => void {
  const rng = Rng.from(String(Date.now()), 'music');
  const beatSeconds = 60 / score.beatsPerMinute;
  let output: GainNode | null = null;
  let bar = 0;
  let barStart = 0;
  /** Composed and not yet scheduled. A whole bar at once would take a slow phone's whole frame. */
  let notes: { readonly at: number; readonly sound: Sound }[] = [];

  function composeBar(now: number): void {
    const start = Math.max(barStart, now);
    for (const { beat, sound } of arrange(score, bar++, rng, mood.getState())) {
      notes.push({ at: start + beat * beatSeconds, sound });
    }
    barStart = start + score.beatsPerBar * beatSeconds;
  }

  function scheduleDueNotes(): void {
    const mixer = runningMixer();
    if (!mixer || settings.getState().musicVolume === 0) return;
    if (!output) {
      output = new GainNode(mixer.context);
      output.connect(mixer.music);
    }
    const now = mixer.context.currentTime;
    if (barStart - now <= LOOK_AHEAD_SECONDS) composeBar(now);
    const [due, later] = partition(notes, ({ at }) => at - now <= LOOK_AHEAD_SECONDS);
    notes = later;
    for (const { at, sound } of due) {
      // Notes that were missed, as while the music was muted, would all sound at once.
      if (at >= now) renderSound(output, sound, { delay: at - now });
    }
  }

  const timer = setInterval(scheduleDueNotes, CHECK_MS);
  return () => {
    clearInterval(timer);
    output?.gain.setTargetAtTime(0, output.context.currentTime, FADE_SECONDS / 3);
    setTimeout(() => output?.disconnect(), FADE_SECONDS * 2000);
  };
}

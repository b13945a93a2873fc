import { settings } from '../storage/settings';
import { fillWithNoise, renderSound } from './synth';
import type { Playing, Sound } from './synth';

const ROOM_SECONDS = 1.8;

export interface Mixer<Context extends BaseAudioContext = AudioContext> {
  readonly context: Context;
  readonly music: GainNode;
  readonly effects: GainNode;
}

let mixer: Mixer | null = null;

/** Decaying noise, used as a convolver's impulse response for reverb. */
function roomEcho(context: BaseAudioContext): AudioBuffer {
  const length = Math.round(context.sampleRate * ROOM_SECONDS);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const channel of [0, 1])
    fillWithNoise(buffer.getChannelData(channel), (progress) => (1 - progress) ** 4);
  return buffer;
}

export function createMixer<Context extends BaseAudioContext>(context: Context): Mixer<Context> {
  const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
  limiter.connect(context.destination);
  const room = new ConvolverNode(context, { buffer: roomEcho(context) });
  room.connect(limiter);

  function bus(echo: number): GainNode {
    const volume = new GainNode(context);
    volume.connect(limiter);
    volume.connect(new GainNode(context, { gain: echo })).connect(room);
    return volume;
  }
  return { context, music: bus(0.6), effects: bus(0.15) };
}

function applyVolumes(): void {
  if (!mixer) return;
  const { musicVolume, effectsVolume } = settings.getState();
  // Squared, because perceived loudness is not linear in gain.
  mixer.music.gain.value = musicVolume ** 2;
  mixer.effects.gain.value = effectsVolume ** 2;
}

function wake(): void {
  const { musicVolume, effectsVolume } = settings.getState();
  if (typeof AudioContext === 'undefined' || musicVolume + effectsVolume === 0) return;
  if (!mixer) {
    mixer = createMixer(new AudioContext());
    applyVolumes();
  }
  // A browser that still refuses is asked again at the next gesture.
  if (mixer.context.state !== 'running') mixer.context.resume().catch(() => undefined);
}

function followVisibility(): void {
  if (document.hidden) void mixer?.context.suspend();
  else if (mixer) wake();
}

/** Starts sound on the first gesture, and again after any interruption. Returns the function that stops. */
export function startAudio(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  for (const gesture of ['pointerup', 'keydown', 'click'])
    addEventListener(gesture, wake, { signal, capture: true });
  document.addEventListener('visibilitychange', followVisibility, { signal });
  signal.addEventListener('abort', settings.subscribe(applyVolumes));
  return () => stop.abort();
}

/** Null while audio is not running. */
export function runningMixer(): Mixer | null {
  return mixer?.context.state === 'running' ? mixer : null;
}

export function playSound(sound: Sound, playing?: Playing): void {
  const effects = runningMixer()?.effects;
  if (effects && settings.getState().effectsVolume > 0) renderSound(effects, sound, playing);
}

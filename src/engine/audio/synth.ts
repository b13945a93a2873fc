const SILENCE = 0.0001;
const NOISE_SECONDS = 2;

/** One oscillator or burst of noise, with an attack and decay envelope. Times are seconds. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the centre frequency of the band-pass filter. */
  readonly hz: number;
  readonly glideTo?: number;
  readonly gain: number;
  readonly length: number;
  readonly attack?: number;
  readonly delay?: number;
  /** The cut-off frequency of a low-pass filter. */
  readonly lowpass?: number;
}

export type Sound = readonly Voice[];

export interface Playing {
  /** Semitones up or down. */
  readonly pitch?: number;
  readonly volume?: number;
  readonly delay?: number;
}

/** The frequency of a MIDI note; 60 is middle C. */
export function hzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

export function fillWithNoise(samples: Float32Array, gainAt: (progress: number) => number = () => 1): void {
  for (let index = 0; index < samples.length; index++) {
    samples[index] = (Math.random() * 2 - 1) * gainAt(index / samples.length);
  }
}

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noiseBuffers.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  fillWithNoise(buffer.getChannelData(0));
  noiseBuffers.set(context, buffer);
  return buffer;
}

interface Source {
  readonly node: AudioScheduledSourceNode;
  readonly output: AudioNode;
  readonly frequency: AudioParam;
}

function sourceFor(context: BaseAudioContext, wave: Voice['wave']): Source {
  if (wave !== 'noise') {
    const node = new OscillatorNode(context, { type: wave });
    return { node, output: node, frequency: node.frequency };
  }
  const node = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.2 });
  return { node, output: node.connect(band), frequency: band.frequency };
}

/** Schedules a sound into `output`. It works on an OfflineAudioContext too. */
export function renderSound(output: AudioNode, sound: Sound, playing: Playing = {}): void {
  const { context } = output;
  const { pitch = 0, volume = 1, delay = 0 } = playing;
  const ratio = 2 ** (pitch / 12);
  const audible = (hz: number): number => Math.min(hz * ratio, context.sampleRate / 2 - 1);

  for (const voice of sound) {
    const start = context.currentTime + delay + (voice.delay ?? 0);
    const peak = start + (voice.attack ?? 0.004);
    const end = peak + voice.length;
    const source = sourceFor(context, voice.wave);
    source.frequency.setValueAtTime(audible(voice.hz), start);
    if (voice.glideTo) source.frequency.exponentialRampToValueAtTime(audible(voice.glideTo), end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(Math.max(voice.gain * volume, SILENCE), peak);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

    const dulled = voice.lowpass
      ? source.output.connect(new BiquadFilterNode(context, { frequency: voice.lowpass }))
      : source.output;
    dulled.connect(envelope).connect(output);
    source.node.addEventListener('ended', () => envelope.disconnect());
    source.node.start(start);
    source.node.stop(end);
  }
}

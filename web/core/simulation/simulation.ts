/** One run of one design, as the site, the command and the tests use it. */
import type { Action, Progress } from '../../../build/engine/engine.js';
import { takesMasks } from '../../../hdl/catalogue/design.ts';
import type { DesignSpec } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../design.ts';
import { aeadActions } from './aead.ts';
import type { Stimulus } from './stimulus.ts';
import { masksToWrite } from './masks.ts';
import { splitFrames } from './samples.ts';
import type { Frame } from './samples.ts';
import type { Engine, Output } from './service.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { fromHex } from '../text/hex.ts';

export type { Action, Output, Progress };

function encryptionActions({ key, nonce, counter, message }: Stimulus): Action[] {
  return [
    { kind: 'nonce', bytes: nonce },
    { kind: 'key', bytes: key },
    { kind: 'counter', value: counter },
    { kind: 'encrypt', bytes: message },
  ];
}

function ownPortsActions({ fields }: Cipher, { inputs, message }: Stimulus): Action[] {
  return [
    ...fields.map(({ name, fixed = '' }): Action => {
      return { kind: 'input', name, bytes: inputs?.[name] ?? fromHex(fixed) };
    }),
    { kind: 'operate', outputBytes: message.length },
  ];
}

/** What the host does. A stimulus may be shared by several designs, so only a masked one gets its masks. */
export function stimulusActions(
  { cipher, protocol }: Pick<DesignSpec, 'cipher' | 'protocol'>,
  stimulus: Stimulus,
): Action[] {
  const { backPressure } = stimulus;
  return [
    ...(backPressure ? [{ kind: 'backPressure' as const, ...backPressure }] : []),
    ...(takesMasks(protocol) ? [{ kind: 'masks' as const, ...masksToWrite(stimulus) }] : []),
    ...(protocol.kind === 'ownPorts'
      ? ownPortsActions(cipher, stimulus)
      : cipher.authenticates
        ? aeadActions(stimulus, protocol.kind)
        : encryptionActions(stimulus)),
  ];
}

export interface RunAheadOptions {
  /** Stop once this cycle is reached, instead of at the end. */
  until?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export class Simulation {
  readonly design: Design;
  readonly #engine: Engine;
  readonly #handle: number;
  #progress: Progress;

  private constructor(engine: Engine, design: Design, handle: number, progress: Progress) {
    this.design = design;
    this.#engine = engine;
    this.#handle = handle;
    this.#progress = progress;
  }

  static async open(engine: Engine, design: Design, actions: Action[]): Promise<Simulation> {
    const { handle, progress } = await engine.open(design, actions);
    return new Simulation(engine, design, handle, progress);
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** Works in short slices, between which the engine answers reads. Aborting keeps what was reached. */
  async runAhead({
    until = Infinity,
    signal,
    onProgress,
  }: RunAheadOptions = {}): Promise<Progress> {
    while (!this.#progress.finished && this.#progress.reachedCycle < until && !signal?.aborted) {
      this.#progress = await this.#engine.advance(this.#handle);
      onProgress?.(this.#progress);
    }
    return this.#progress;
  }

  /** Cycles `first` to `last`, inclusive. */
  async frames(first: number, last: number, signals: string[]): Promise<Frame[]> {
    const count = Math.max(0, last - first + 1);
    return splitFrames(
      first,
      count,
      signals,
      await this.#engine.sample(this.#handle, first, count, signals),
    );
  }

  async frame(cycle: number, signals: string[]): Promise<Frame> {
    const [frame] = await this.frames(cycle, cycle, signals);
    if (!frame) throw new Error(`There is no cycle ${cycle}.`);
    return frame;
  }

  /** What has come out up to the furthest cycle reached. */
  async output(): Promise<Output> {
    return this.#engine.output(this.#handle);
  }

  /** A value change dump of the signals named, or of all ports and registers. */
  async *vcd(
    signals: string[] = [],
    first = this.#progress.firstCycle,
    last = this.#progress.reachedCycle,
  ): AsyncGenerator<Uint8Array> {
    const exportHandle = await this.#engine.beginVcd(this.#handle, first, last, signals);
    try {
      for (let chunk; (chunk = await this.#engine.nextVcdChunk(this.#handle, exportHandle));)
        yield chunk;
    } finally {
      await this.#engine.close(exportHandle);
    }
  }

  async close(): Promise<void> {
    await this.#engine.close(this.#handle);
  }
}

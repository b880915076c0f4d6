/**
 * The engine's side of the client: it owns the WebAssembly objects and answers in plain data.
 * The site runs it in a worker; the command and the tests call it directly.
 */
import {
  Circuit,
  diffuse,
  referenceEncrypt,
  traceBlock,
  traceQuarter,
} from '../../../build/engine/engine.js';
import type {
  Action,
  BlockTrace,
  Diffusion,
  Level,
  Outline,
  Progress,
  QuarterTrace,
  Routing,
  Run,
  Timing,
  VcdExport,
} from '../../../build/engine/engine.js';
import type { Design } from '../design.ts';
import { referenceOutput } from './reference.ts';
import type { Stimulus } from './stimulus.ts';

export type NetlistLoader = (design: Design) => Promise<Uint8Array>;

export interface RawSamples {
  widths: Uint32Array;
  words: Uint32Array;
}

export interface Output {
  ciphertext: Uint8Array;
  /** The cycle in which each byte came out. */
  byteCycles: Int32Array;
  /** Of the last authenticated message that has ended. After a decryption it is empty or zeros. */
  tag: Uint8Array | undefined;
  /** Whether that was a decryption whose tag matched. */
  authentic: boolean;
}

/** Short enough that a seek never waits long behind background work. */
const SLICE_MS = 8;
const CYCLES_BETWEEN_CLOCK_READS = 32;
const VCD_CYCLES_PER_CHUNK = 256;
const KEPT_USER_CIRCUITS = 8;

export class EngineService {
  readonly #circuits = new Map<string, Promise<Circuit>>();
  readonly #usersHashes = new Set<string>();
  readonly #runs = new Map<number, Run>();
  readonly #exports = new Map<number, VcdExport>();
  readonly #loadNetlist: NetlistLoader;
  #lastHandle = 0;

  constructor(loadNetlist: NetlistLoader) {
    this.#loadNetlist = loadNetlist;
  }

  #circuit(design: Design): Promise<Circuit> {
    let circuit = this.#circuits.get(design.hash);
    if (!circuit) {
      circuit = this.#loadNetlist(design).then((bytes) => Circuit.fromBytes(bytes));
      this.#circuits.set(design.hash, circuit);
      // Forget a failed load, so that a retry fetches again.
      circuit.catch(() => this.#circuits.delete(design.hash));
    }
    if ('netlist' in design.content) this.#noteUse(design.hash);
    return circuit;
  }

  /** Every edit makes a new design, so only the latest of a user's circuits are kept. */
  #noteUse(hash: string): void {
    this.#usersHashes.delete(hash);
    for (const oldest of [...this.#usersHashes.add(hash)].slice(0, -KEPT_USER_CIRCUITS)) {
      const free = (circuit: Circuit): void => circuit.free();
      this.#circuits.get(oldest)?.then(free, () => undefined);
      this.#circuits.delete(oldest);
      this.#usersHashes.delete(oldest);
    }
  }

  #opened(handle: number): Run {
    const opened = this.#runs.get(handle);
    if (!opened) throw new Error('This simulation has been closed.');
    return opened;
  }

  async outline(design: Design): Promise<Outline> {
    return (await this.#circuit(design)).outline();
  }

  /** The instance at `path` and the wiring inside it, if there is one. */
  async level(design: Design, path: string): Promise<Level | undefined> {
    return (await this.#circuit(design)).level(path);
  }

  async timing(
    design: Design,
    clock: string,
    routing: Routing,
    signals: string[],
  ): Promise<Timing> {
    return (await this.#circuit(design)).timing(clock, routing, signals);
  }

  async open(design: Design, actions: Action[]): Promise<{ handle: number; progress: Progress }> {
    const circuit = await this.#circuit(design);
    const run = circuit.start(design.protocol, actions);
    this.#runs.set(++this.#lastHandle, run);
    return { handle: this.#lastHandle, progress: run.advance(0) };
  }

  /** Simulates ahead for one slice of time. */
  advance(handle: number): Progress {
    const run = this.#opened(handle);
    const deadline = performance.now() + SLICE_MS;
    let progress;
    do progress = run.advance(CYCLES_BETWEEN_CLOCK_READS);
    while (!progress.finished && performance.now() < deadline);
    return progress;
  }

  sample(handle: number, first: number, count: number, signals: string[]): RawSamples {
    const run = this.#opened(handle);
    return { widths: run.widths(signals), words: run.sample(first, count, signals) };
  }

  output(handle: number): Output {
    const run = this.#opened(handle);
    return {
      ciphertext: run.ciphertext(),
      byteCycles: run.byteCycles(),
      tag: run.tag(),
      authentic: run.isAuthentic(),
    };
  }

  beginVcd(handle: number, first: number, last: number, signals: string[]): number {
    this.#exports.set(++this.#lastHandle, this.#opened(handle).exportVcd(first, last, signals));
    return this.#lastHandle;
  }

  nextVcdChunk(handle: number, exportHandle: number): Uint8Array | undefined {
    return this.#exports.get(exportHandle)?.nextChunk(this.#opened(handle), VCD_CYCLES_PER_CHUNK);
  }

  /** Frees a run or an export. */
  close(handle: number): void {
    this.#runs.get(handle)?.free();
    this.#runs.delete(handle);
    this.#exports.get(handle)?.free();
    this.#exports.delete(handle);
  }

  traceBlock({ key, nonce, counter }: Omit<Stimulus, 'message'>, rounds: number): BlockTrace {
    return traceBlock(key, nonce, counter, rounds);
  }

  traceQuarter(words: readonly number[]): QuarterTrace {
    return traceQuarter(Uint32Array.from(words));
  }

  diffuse(
    { key, nonce, counter }: Omit<Stimulus, 'message'>,
    rounds: number,
    word: number,
    bit: number,
  ): Diffusion {
    return diffuse(key, nonce, counter, rounds, word, bit);
  }

  referenceEncrypt({ key, nonce, counter, message }: Stimulus, rounds: number): Uint8Array {
    return referenceEncrypt(key, nonce, counter, rounds, message);
  }

  referenceOutput(
    ...question: Parameters<typeof referenceOutput>
  ): Uint8Array | Promise<Uint8Array> {
    return referenceOutput(...question);
  }
}

/** The service as its callers see it, in a worker or not. */
export type Engine = {
  [Method in keyof EngineService]: (
    ...args: Parameters<EngineService[Method]>
  ) => ReturnType<EngineService[Method]> | Promise<Awaited<ReturnType<EngineService[Method]>>>;
};

/** Reads ranges of cycles from the engine before playback reaches them, so that a frame never waits. */
import { useEffect, useState, useSyncExternalStore } from 'react';
import { tracked } from '../core/workers/activity.ts';
import { Changes } from '../ui/changes.ts';

/** Both ends are included. */
export type Cycles = readonly [first: number, last: number];

/** A long read may give up, by throwing, once it is no longer wanted. */
export type Read<T> = (cycles: Cycles, isWanted: () => boolean) => Promise<T>;

export interface Answer<T> {
  /** The cycles that were asked for. The value may cover more. */
  cycles: Cycles;
  value: T;
}

interface Held<T> extends Answer<T> {
  read: Read<T>;
}

/** The range in use, the one before it and two ahead. */
const KEPT_RANGES = 4;

const covers = (outer: Cycles, inner: Cycles): boolean =>
  outer[0] <= inner[0] && inner[1] <= outer[1];

/** One read runs at a time, and only the newest request is served, so scrubbing builds no backlog. */
export class ReadAhead<T> extends Changes {
  #held: Held<T>[] = [];
  #shown: Held<T> | undefined;
  #failure: Error | undefined;
  #read: Read<T> | undefined;
  #wanted: readonly Cycles[] = [];
  #busy = false;

  #find(read: Read<T>, cycles: Cycles): Held<T> | undefined {
    return this.#held.find((held) => held.read === read && covers(held.cycles, cycles));
  }

  /** The answer for these cycles if they have been read, and otherwise the last answer. */
  answer(read: Read<T> | undefined, cycles: Cycles): Answer<T> | undefined {
    if (this.#failure) throw this.#failure;
    const shown = this.#shown;
    if (!read || (shown?.read === read && shown.cycles.join() === cycles.join())) return shown;
    const held = this.#find(read, cycles);
    if (held) this.#shown = { ...held, cycles };
    return this.#shown;
  }

  /** The first range is the one to show now. The others are read after it. */
  request(read: Read<T> | undefined, wanted: readonly Cycles[]): void {
    this.#read = read;
    this.#wanted = wanted;
    if (!this.#busy && this.#missing()) void tracked(this.#drain());
  }

  #missing(): Cycles | undefined {
    const read = this.#read;
    return read && this.#wanted.find((cycles) => !this.#find(read, cycles));
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (!this.#failure) {
      const [read, cycles] = [this.#read, this.#missing()];
      if (!read || !cycles) break;
      const isForNow = cycles === this.#wanted[0];
      const isWanted = (): boolean =>
        this.#read === read && this.#wanted.some((wanted) => covers(cycles, wanted));
      try {
        const held = { read, cycles, value: await read(cycles, isWanted) };
        const others = this.#held.filter((other) => other.read === read);
        this.#held = [held, ...others].slice(0, KEPT_RANGES);
        // Even if the cursor has moved on, so that a fast drag shows the cycles on its way.
        if (isForNow) this.#shown = held;
      } catch (error) {
        // A read that nobody wants any more may well fail, its simulation being closed.
        if (isWanted()) this.#failure = error as Error;
      }
      this.announce();
    }
    this.#busy = false;
  }
}

/**
 * What `read` gives for `cycles`: in the same render if they were among the ranges `ahead`, and
 * otherwise the last answer until theirs arrives. A failure is thrown to the view's boundary.
 */
export function useReadAhead<T>(
  read: Read<T> | undefined,
  cycles: Cycles,
  ahead: readonly Cycles[],
): Answer<T> | undefined {
  const [reader] = useState(() => new ReadAhead<T>());
  useEffect(() => {
    reader.request(read, [cycles, ...ahead]);
    return () => reader.request(undefined, []);
  });
  return useSyncExternalStore(reader.subscribe, () => reader.answer(read, cycles));
}

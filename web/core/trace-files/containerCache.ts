/** The containers that one inspection opens. A few stay open, since some take long to open. */
import type { Container } from './container.ts';
import type { Opening, Source } from './source.ts';

const KEPT = 16;

export class Shelf {
  readonly #kept = new Map<string, Container>();
  readonly #signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  throwIfCancelled(): void {
    this.#signal?.throwIfAborted();
  }

  /** The caller closes the result, which leaves a kept container open. */
  async take(source: Source, opening: Opening): Promise<Container> {
    this.throwIfCancelled();
    const key = JSON.stringify([source.path, opening]);
    const container = this.#kept.get(key) ?? (await source.open(opening));
    if (this.#kept.size < KEPT && !this.#kept.has(key)) this.#kept.set(key, container);
    if (this.#kept.get(key) !== container) return container;
    return { ...container, close: () => Promise.resolve() };
  }

  async use<T>(
    source: Source,
    opening: Opening,
    task: (container: Container) => T | Promise<T>,
  ): Promise<T> {
    const container = await this.take(source, opening);
    try {
      return await task(container);
    } finally {
      await container.close();
    }
  }

  async close(): Promise<void> {
    for (const container of this.#kept.values()) await container.close();
    this.#kept.clear();
  }
}

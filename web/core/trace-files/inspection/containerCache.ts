/** Keeps a few containers open during one inspection, since some formats are slow to open. */
import type { Container } from '../container.ts';
import type { OpenOptions, Source } from '../source.ts';

const MAX_OPEN = 16;

export class ContainerCache {
  readonly #kept = new Map<string, Container>();
  readonly #signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  throwIfCancelled(): void {
    this.#signal?.throwIfAborted();
  }

  /** The caller must close the result. Closing a cached container does nothing. */
  async open(source: Source, openOptions: OpenOptions): Promise<Container> {
    this.throwIfCancelled();
    const key = JSON.stringify([source.path, openOptions]);
    const container = this.#kept.get(key) ?? (await source.open(openOptions));
    if (this.#kept.size < MAX_OPEN && !this.#kept.has(key)) this.#kept.set(key, container);
    if (this.#kept.get(key) !== container) return container;
    return { ...container, close: () => Promise.resolve() };
  }

  async use<T>(
    source: Source,
    openOptions: OpenOptions,
    task: (container: Container) => T | Promise<T>,
  ): Promise<T> {
    const container = await this.open(source, openOptions);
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

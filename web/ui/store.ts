import { useSyncExternalStore } from 'react';
import { Changes } from './changes.ts';

/** A value that lives outside React. It is replaced whole, never changed in place. */
export class Store<T> extends Changes {
  #value: T;

  constructor(value: T) {
    super();
    this.#value = value;
  }

  readonly get = (): T => this.#value;

  set(value: T): void {
    this.#value = value;
    this.announce();
  }
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

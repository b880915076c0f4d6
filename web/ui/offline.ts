/** The page's side of offline use: it starts the service worker, and learns what that has saved. */
import { Store, useStore } from './store.ts';
import { SERVICE_WORKER, tabLock, VERSION_META } from '../core/site/release.ts';
import type { SavedCopy } from '../core/site/release.ts';

export type OfflineState =
  /** The development server's page, which is never saved. */
  | 'unbuilt'
  | 'insecure'
  | 'refused'
  | 'saving'
  | 'interrupted'
  | 'saved'
  /** Another release has been saved since this tab opened. */
  | 'outdated';

/** Saving starts this long after the page loads, so that it does not slow the first view. */
const START_DELAY_MS = 3000;
const FIRST_RETRY_MS = 5000;

const state = new Store<OfflineState>('unbuilt');

export function useOfflineState(): OfflineState {
  return useStore(state);
}

/** Resolves with whether the worker took over. */
async function hasTakenOver(worker: ServiceWorker): Promise<boolean> {
  while (worker.state !== 'activated' && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  return worker.state === 'activated';
}

function askAboutCopy(worker: ServiceWorker): Promise<SavedCopy> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<SavedCopy>) => resolve(data);
  });
}

/** Saves the server's release, if it can be reached. */
async function refresh(version: string): Promise<OfflineState> {
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  const isCurrent = !registration.active || (await registration.update().catch(() => false));
  const next = registration.installing ?? registration.waiting;
  const isNewest = next ? await hasTakenOver(next) : isCurrent;
  const copy = registration.active && (await askAboutCopy(registration.active));
  if (!copy?.whole) return 'interrupted';
  if (copy.version === version) return 'saved';
  // Otherwise the copy may be older than this tab.
  return isNewest || state.get() === 'outdated' ? 'outdated' : 'interrupted';
}

function firstState(): OfflineState {
  if (!isSecureContext) return 'insecure';
  try {
    return 'register' in navigator.serviceWorker && 'locks' in navigator ? 'saving' : 'refused';
  } catch {
    // It is missing from some private windows, and throws in a sandbox.
    return 'refused';
  }
}

export function keepOffline(): void {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name=${VERSION_META}]`);
  if (!meta) return;
  const version = meta.content;
  state.set(firstState());
  if (state.get() !== 'saving') return;

  const scope = new URL('.', location.href).href;
  navigator.locks
    .request(tabLock(scope, version), { mode: 'shared' }, () => new Promise(() => undefined))
    .catch(() => undefined);

  // The saved copy can say at once that it is whole, whatever the network is doing.
  const { controller } = navigator.serviceWorker;
  if (controller?.scriptURL === scope + SERVICE_WORKER) {
    void askAboutCopy(controller).then((copy) => {
      if (state.get() === 'saving' && copy.whole && copy.version === version) state.set('saved');
    });
  }

  let retryMs = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout>;

  async function check(): Promise<void> {
    clearTimeout(timer);
    // A failed download is a TypeError; a browser that blocks storage throws a DOMException.
    state.set(
      await refresh(version).catch((error: unknown) =>
        error instanceof TypeError ? 'interrupted' : 'refused',
      ),
    );
    if (state.get() !== 'interrupted') return;
    clearTimeout(timer);
    timer = setTimeout(() => void check(), retryMs);
    retryMs *= 2;
  }

  function start(): void {
    void check();
    window.addEventListener('online', () => void check());
    navigator.serviceWorker.addEventListener('controllerchange', () => void check());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) void check();
    });
  }

  window.addEventListener('load', () => setTimeout(start, START_DELAY_MS));
}

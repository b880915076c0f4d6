/** Cuts a frame off from what the user has stored, so that it neither shows nor changes any of it. */

export type FrameWindow = Window & typeof globalThis;

/** A lesson may show a design of the user's own. The page only reads these in such a frame. */
const OWN_DESIGNS = { flag: 'chacha-lab.has-own-designs.v1', database: 'chacha-lab.own-designs' };

function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (place) => [...items.keys()][place] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

function hasOwnDesigns(): boolean {
  try {
    return localStorage.getItem(OWN_DESIGNS.flag) !== null;
  } catch {
    return false;
  }
}

/** Every view already works in a browser that refuses it a database. */
function refuseDatabases({ IDBFactory, DOMException }: FrameWindow): void {
  const { open } = Object.getOwnPropertyDescriptors(IDBFactory.prototype);
  IDBFactory.prototype.open = function (name, version) {
    if (name === OWN_DESIGNS.database && open.value) return open.value.call(this, name, version);
    throw new DOMException('A picture uses no stored data.', 'SecurityError');
  };
}

export function isolate(page: FrameWindow): void {
  for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(page, area, { value: memoryStorage() });
  if (hasOwnDesigns()) page.localStorage.setItem(OWN_DESIGNS.flag, 'true');
  refuseDatabases(page);
  // A frame's entries would join those of the tab's Back button.
  page.history.pushState = page.history.replaceState.bind(page.history);
}

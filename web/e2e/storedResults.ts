/** The leakage results that a page has stored. */
import { expect } from './support.ts';

const DATABASE = 'chacha-lab.leakage';

/** Runs `work` on the page's object store, and gives its request's result. */
export function inStore(page, work) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('${DATABASE}').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('results', 'readwrite');
      const request = (${work})(transaction.objectStore('results'));
      transaction.oncomplete = () => (database.close(), resolve(request.result));
    };
  })`);
}
export const expectStored = (page, count) =>
  expect.poll(() => inStore(page, (store) => store.count())).toBe(count);

/** A result is stored a moment after it is shown, and a test passes the page's warning by. */
export async function reloaded(page, count) {
  await expectStored(page, count);
  await page.reload();
}

/** Whether the page is waiting for a result. A lesson's export takes its picture once it is not. */

let unfinished = 0;

/** Counts `work` until it settles, and hands it back. */
export function tracked<T>(work: Promise<T>): Promise<T> {
  const finish = (): number => unfinished--;
  unfinished++;
  work.then(finish, finish);
  return work;
}

export function isWorking(): boolean {
  return unfinished > 0;
}

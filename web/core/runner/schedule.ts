/** Shares segments among jobs, and takes their answers in order, so that rounding never depends on timing. */

export async function shareInOrder<Item, Answer>(
  items: readonly Item[],
  jobs: Promise<(item: Item) => Promise<Answer>>[],
  take: (item: Item, answer: Answer) => void,
): Promise<void> {
  const queue = [...items];
  let lastTaken = Promise.resolve();
  let drained: () => void;
  const allTaken = new Promise<void>((resolve) => (drained = resolve)).then(() => lastTaken);

  async function keepBusy(work: (item: Item) => Promise<Answer>): Promise<void> {
    let earlier = Promise.resolve();
    for (let item; (item = queue.shift()) !== undefined;) {
      const [current, answer] = [item, work(item)];
      const taken = Promise.all([answer, lastTaken]).then(([value]) => take(current, value));
      lastTaken = taken;
      taken.catch(() => (queue.length = 0));
      // A job may run one answer ahead of the others, and no more, which bounds the memory.
      await Promise.all([answer, earlier]);
      earlier = taken;
    }
    drained();
  }

  // A job that is still starting when the work runs out is not waited for.
  const working = Promise.all(jobs.map((job) => job.then(keepBusy)));
  try {
    await Promise.race([allTaken, working.then(() => allTaken)]);
  } finally {
    queue.length = 0;
  }
}

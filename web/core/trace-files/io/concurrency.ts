/** Ordering of asynchronous work. */

/** Gives a function that runs its tasks one after another, whether or not they fail. */
export function serialQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Runs tasks 0 to `count - 1`, `width` at a time. The lowest one that fails gives the error. */
export async function inParallel(
  count: number,
  width: number,
  task: (index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const failures: { index: number; error: unknown }[] = [];
  async function work(): Promise<void> {
    while (next < count && failures.length === 0) {
      const index = next++;
      try {
        await task(index);
      } catch (error) {
        failures.push({ index, error });
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(width, count) }, work));
  const [first] = failures.sort((a, b) => a.index - b.index);
  if (first) throw first.error;
}

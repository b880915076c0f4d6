/** Reads small files whole, for `Dataset.twinIn`, into memory that is used again and again. */
import { TraceError } from './bytes.ts';
import type { Dataset, Scratch } from './container.ts';
import { newScratch, reserve } from './io/stridedRead.ts';
import type { Source } from './source.ts';

/** Opening a larger file takes little time beside reading it. */
const MAX_BYTES = 2 << 20;

/** Gives the model's twin in a file that has been read, if it has one. Call it only once. */
export type TwinFinder = (model: Dataset, samples: Scratch) => Dataset | undefined;

const noTwin: TwinFinder = () => undefined;

export class SmallFiles {
  readonly #spare: Scratch[] = [];

  async read(source: Source): Promise<TwinFinder> {
    if (source.size > MAX_BYTES) return noTwin;
    const scratch = this.#spare.pop() ?? newScratch();
    try {
      const bytes = await source.bytes();
      // The files' sizes differ a little, and each larger one would need new memory.
      const file = reserve(scratch, 2 ** Math.ceil(Math.log2(bytes.size + 1))).subarray(
        0,
        bytes.size,
      );
      await bytes.readInto(file, 0).finally(() => bytes.close());
      return (model, samples) => {
        this.#spare.push(scratch);
        return model.twinIn?.(file, samples);
      };
    } catch (error) {
      // The file is then opened as usual, which reports the fault.
      if (error instanceof TraceError) return noTwin;
      throw error;
    }
  }
}

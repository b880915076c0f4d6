import { reference } from '../../../build/references/references.js';

/** Encrypts fields of the cipher's own byte order, and gives the text followed by any tag. */
export function referenceOutput(
  cipher: string,
  rounds: number,
  fields: Record<string, Uint8Array>,
): Uint8Array {
  const values = Object.values(fields);
  const bytes = Uint8Array.from(values.flatMap((value) => [...value]));
  return reference(
    cipher,
    rounds,
    Object.keys(fields),
    Uint32Array.from(values, ({ length }) => length),
    bytes,
  );
}

/** Joins a file's pieces without holding them all in this thread's memory. */
export async function blobOf(pieces: Iterable<Uint8Array>): Promise<Blob> {
  const blobs: Blob[] = [];
  for (const piece of pieces) {
    // The browser takes each piece off this heap, and reading a byte waits until it has.
    const blob = new Blob([piece as Uint8Array<ArrayBuffer>]);
    await blob
      .slice(-1)
      .arrayBuffer()
      .catch((cause: unknown) => {
        throw new Error('The browser has no room for this file. Use the command.', { cause });
      });
    blobs.push(blob);
  }
  return new Blob(blobs);
}

/** Loads the WebAssembly that holds the readers' inner loops, when a file first needs it. */
import { initSync } from '../../../../build/decoding/decoding.js';
import type { Room } from '../../../../build/decoding/decoding.js';
import { inlinedBytes, notLoaded } from '../formats/onDemand.ts';

let memory: WebAssembly.Memory;
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const bytes = inlinedBytes(
    await import('../../../../build/decoding/decoding_bg.wasm?url&inline'),
  );
  memory = initSync({ module: await WebAssembly.compile(bytes as BufferSource) }).memory;
}

/** Must have finished before any of the module is used. `file` and `reader` are for the error. */
export function startDecoding(file: string, reader: string): Promise<void> {
  return (loading ??= load()).catch((cause: unknown) => {
    loading = undefined;
    throw notLoaded(file, reader, cause);
  });
}

/** The module's memory. A view of it is valid only until the next call that allocates. */
export function decodingMemory(): ArrayBuffer {
  return memory.buffer;
}

/** A view of the first `length` bytes of `room`, which grows to hold them. */
export function bytesOf(room: Room, length: number): Uint8Array {
  const address = room.reserve(length);
  return new Uint8Array(memory.buffer, address, length);
}

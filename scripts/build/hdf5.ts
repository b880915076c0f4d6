/**
 * h5wasm holds its WebAssembly in a string of 4 MB, which Node takes a tenth of a second to parse at
 * every start. The command's copy reads the same bytes from a file.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

const LIBRARY = /[\\/]h5wasm[\\/]dist[\\/]esm[\\/]hdf5_util\.js$/;
const [CALL, CALL_END] = ["return binaryDecode('", "')}function getBinarySync("];
const FILE_NAME = 'hdf5.wasm';

export function hdf5FromFile(): Plugin {
  let binary: Buffer<ArrayBuffer>;
  return {
    name: 'hdf5-from-file',
    transform: {
      filter: { id: LIBRARY },
      handler(code, id) {
        const [start, end] = [code.indexOf(CALL), code.lastIndexOf(CALL_END)];
        if (start < 0 || end < start)
          this.error(`${id} has changed. It may no longer need this plugin.`);
        const text = runInNewContext(`'${code.slice(start + CALL.length, end)}'`) as string;
        binary = Buffer.from(text, 'latin1');
        if (!WebAssembly.validate(binary)) this.error(`${id} holds its WebAssembly in a new way.`);
        const read = `return process.getBuiltinModule('node:fs').readFileSync(import.meta.dirname + '/${FILE_NAME}'`;
        return { code: code.slice(0, start) + read + code.slice(end + 1), map: null };
      },
    },
    // Vite emits no assets for Node.
    writeBundle: ({ dir = '' }) => writeFileSync(join(dir, 'assets', FILE_NAME), binary),
  };
}

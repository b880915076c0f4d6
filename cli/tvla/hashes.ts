/** `--hash`, which puts the SHA-256 of each file that is read in the manifest. */
import { createReadStream } from 'node:fs';
import { sizeText } from '../../web/core/text/units.ts';
import type { FileRef } from '../../web/core/trace-files/bytes.ts';
import type { NamedFile } from '../../web/core/trace-files/captureRecord.ts';
import {
  filesRead,
  withHashes,
  withInputsRead,
  withoutInputs,
} from '../../web/core/trace-files/hashes.ts';
import type { HashedFile, Manifest } from '../../web/core/trace-files/manifest.ts';
import { unreadable } from '../../web/core/trace-files/messages.ts';
import { showStatus } from '../output.ts';
import { sha256 } from './digest.ts';

const BLOCK_BYTES = 4 << 20;

/** Call it while an `InputWatch` is on the files, so that the hashes are of what was tested. */
export async function hashedManifest(
  manifest: Manifest,
  given: FileRef[],
  inputs: NamedFile[] = [],
): Promise<Manifest> {
  const files = filesRead(withInputsRead(manifest, inputs), given);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const hashed: HashedFile[] = [];
  let done = 0;
  for (const { path, size } of files) {
    const hash = sha256();
    try {
      for await (const block of createReadStream(path, {
        highWaterMark: Math.min(BLOCK_BYTES, size + 1),
      })) {
        hash.update(block as Buffer);
        done += (block as Buffer).length;
        showStatus(`Hashing: ${sizeText(done)} of ${sizeText(total)}`);
      }
    } catch (error) {
      throw unreadable(path, error);
    } finally {
      showStatus('');
    }
    hashed.push({ path, size, sha256: hash.digest('hex') });
  }
  return withHashes(withoutInputs(manifest, inputs), hashed);
}

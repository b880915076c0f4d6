/** Kinds of file that people drop by mistake, known well enough to say what to do instead. */
import { byteString } from '../signature.ts';

const UNPACK = 'Unpack it first';
const NOT_TRACES = 'It holds no traces';
const PICKLE = 'It is never loaded, because a pickle can run code. Save the arrays with numpy.save';

/** Each is long enough that raw samples are unlikely to start with it. */
const KINDS: [mark: string, kind: string, remedy: string][] = [
  ['\x80\x04\x95', 'a Python pickle', PICKLE],
  ['\x80\x05\x95', 'a Python pickle', PICKLE],
  ...['\x80\x02', '\x80\x03'].flatMap((protocol) =>
    ['cnumpy', ']q', '}q'].map((start): [string, string, string] => [
      protocol + start,
      'a Python pickle',
      PICKLE,
    ]),
  ),
  ['cnumpy.', 'a Python pickle', PICKLE],
  ['(lp0\n', 'a Python pickle', PICKLE],
  ['(dp0\n', 'a Python pickle', PICKLE],
  ['SQLite format 3\0', 'an SQLite database', 'Export its traces and labels as .npy'],
  ['\x89PNG', 'a PNG image', NOT_TRACES],
  ['\xff\xd8\xff\xe0', 'a JPEG image', NOT_TRACES],
  ['\xff\xd8\xff\xe1', 'a JPEG image', NOT_TRACES],
  ['GIF8', 'a GIF image', NOT_TRACES],
  ['%PDF-', 'a PDF document', NOT_TRACES],
  ['\x7fELF', 'a program', NOT_TRACES],
  ['\x1f\x8b\x08', 'compressed with gzip', UNPACK],
  ['\xfd7zXZ', 'compressed with xz', UNPACK],
  ['\x28\xb5\x2f\xfd', 'compressed with Zstandard', UNPACK],
  ['BZh91AY', 'compressed with bzip2', UNPACK],
  ['7z\xbc\xaf', 'a 7-Zip archive', UNPACK],
  ['Rar!\x1a', 'a RAR archive', UNPACK],
  ['\xd0\xcf\x11\xe0', 'a spreadsheet or an office document', 'Save it as CSV'],
  ['PAR1', 'a Parquet table', 'Save it as .npy or CSV'],
  ['version https://git-lfs', 'a Git LFS pointer', 'Fetch the real file with git lfs pull'],
  ['<!DOCTYPE html', 'a web page', 'The download may have failed'],
  ['<!doctype html', 'a web page', 'The download may have failed'],
];
const TAR_MARK_AT = 257;

/** Finishes the sentence “The file is …”, for a kind that is known and not read. */
export function foreignKind(head: Uint8Array): string | undefined {
  const text = byteString(head.subarray(0, 512));
  if (text.startsWith('ustar', TAR_MARK_AT)) return `a tar archive. ${UNPACK}.`;
  const found = KINDS.find(([mark]) => text.startsWith(mark));
  return found && `${found[1]}. ${found[2]}.`;
}

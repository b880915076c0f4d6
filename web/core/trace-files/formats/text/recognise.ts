/** Tells text from binary data, and names the kinds of text that are not tables. */
import { decodeText } from '../../decodeText.ts';
import { UnsupportedFile } from '../../errors.ts';

/** The share of control characters that text may have. Random bytes have 0.1. */
const STRAY_CONTROLS = 0.005;
/** Small 16-bit samples can look like characters, but not like lines or a row of numbers. */
const TABLE_START = /[\w"]\r?\n|^[01]{16,}$|(?:\d"?[,;\t ] ?"?[a-z_]*-?\d[\d.e+-]*?){12}/i;

function isText(text: string): boolean {
  // eslint-disable-next-line no-control-regex -- control characters are what marks binary data
  const controls = text.match(/[\0-\x08\x0e-\x19\x1b-\x1f]/g)?.length ?? 0;
  return controls < text.length * STRAY_CONTROLS;
}

/**
 * Also true of UTF-16 without a byte-order mark, so that it is refused and not taken for raw
 * samples.
 */
export function startsText(head: Uint8Array): boolean {
  const text = decodeText(head);
  if (isText(text)) return true;
  const narrow = text.replace(/\0(?!\0)/g, '');
  return isText(narrow) && TABLE_START.test(narrow);
}

const OTHER_KINDS: [start: RegExp, kind: string][] = [
  [
    /^\s*(\{\s*["'}]|\[\s*\{|\[\s*\[[^\]]*,|\[[ \t]*[\r\n])/,
    'JSON, which is not read. Load it in Python, and save each array with numpy.save',
  ],
  [
    /^\s*(\[\[|array\(|\[ *[-\d][^\]\r\n]*[\r\n])/,
    'an array as Python prints it, which may be rounded or abbreviated. Save it with numpy.save or numpy.savetxt',
  ],
];

/** `start` is the text of a file for which `startsText` holds. */
export function refuseOtherKinds(file: string, start: string): void {
  const kind = isText(start)
    ? OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1]
    : 'UTF-16 text without a byte-order mark, or UTF-32. Save it as UTF-8';
  if (kind) throw new UnsupportedFile(`${file} is ${kind}.`);
}

/** Octave's text is a plain table only while it holds a single real matrix. */
export function refuseOctave(file: string, start: string, rowCount: number): void {
  if (!/^# name: .*\r?\n# type: /m.test(start)) return;
  const rows = /^# name: .*\s+# type: (?:matrix\s+# rows: (\d+))?/m.exec(start)?.[1];
  if (Number(rows) === rowCount) return;
  throw new UnsupportedFile(
    `${file} is in Octave’s text format, and is not one whole matrix. Save it in Octave with save -v7.`,
  );
}

/**
 * Recognises common kinds of file that are not read, so that the error can say what to do instead.
 */
import { TraceError } from '../bytes.ts';
import { UnsupportedFile } from '../errors.ts';
import { byteString } from './signature.ts';

const UNPACK = 'Unpack it first';
const NOT_TRACES = 'It holds no traces';
const AS_NPY = 'Save its arrays as .npy or HDF5';
const AS_CSV = 'Export the waveform as CSV';
const SPREADSHEET = ['a spreadsheet or an office document', 'Save it as CSV'] as const;
const PICKLE = 'It is never loaded, because a pickle can run code. Save the arrays with numpy.save';

/** Each signature is long enough that raw samples are unlikely to start with it. */
const SIGNATURES: [signature: string, kind: string, remedy: string][] = [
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
  ['\x80\x02\x8a\x0a\x6c\xfc\x9c', 'a PyTorch file', PICKLE],
  ['ZF0x', 'a joblib file', PICKLE],
  ['\x37\x7f\x06\x82', "an SQLite database's write-ahead log", 'Give the database itself'],
  ['Octave-1-', 'an Octave binary file', 'Save it with save -v7'],
  ...['RDX2\n', 'RDX3\n', 'RDA2\n', 'RDA3\n', 'X\n\0\0\0\x02', 'X\n\0\0\0\x03'].map(
    (signature): [string, string, string] => [
      signature,
      'an R data file',
      'Save it with write.csv',
    ],
  ),
  ['ARROW1\0', 'an Arrow or Feather table', 'Save it as .npy or CSV'],
  ['FEA1\0', 'a Feather table', 'Save it as .npy or CSV'],
  ...['\x01', '\x02', '\x05'].map((version): [string, string, string] => [
    `CDF${version}`,
    'a classic NetCDF file',
    'Convert it with nccopy -k netCDF-4',
  ]),
  ['\x0e\x03\x13\x01', 'an HDF4 file', 'Convert it with h4toh5'],
  ['TDSm', 'a LabVIEW TDMS file', 'Convert it to HDF5 with npTDMS'],
  ['TDSh', 'the index of a LabVIEW TDMS file', NOT_TRACES],
  ['SIMPLE  =', 'a FITS file', AS_NPY],
  ['fLaC', 'a FLAC recording', AS_NPY],
  ['<SALEAE>', 'a Saleae Logic export', AS_CSV],
  ['\xa5\xa5\0\0', 'a Rigol .wfm waveform', 'Save it as .bin or CSV'],
  ['\xa1\xa5\0\0', 'a Rigol .wfm waveform', 'Save it as .bin or CSV'],
  ['\xa5\xa5\x38\0', 'a Rigol .wfm waveform', 'Save it as .bin or CSV'],
  ['\xa5\xa5\xa4\x01', 'a Rigol .wfm waveform', 'Save it as .bin or CSV'],
  ['\x01\xff\xff\xff\xa6\xa5', 'a Rigol .wfm waveform', 'Save it as .bin or CSV'],
  [':LLWFM', 'an early Tektronix .wfm waveform', 'Save it as .isf or CSV'],
  ['LLWFM', 'an early Tektronix .wfm waveform', 'Save it as .isf or CSV'],
  ['%WDF', 'a Yokogawa .wdf waveform', AS_CSV],
  ['//YOKOGAWA', 'the header of a Yokogawa .wvf waveform', AS_CSV],
  ['\x89PNG', 'a PNG image', NOT_TRACES],
  ['\xff\xd8\xff\xe0', 'a JPEG image', NOT_TRACES],
  ['\xff\xd8\xff\xe1', 'a JPEG image', NOT_TRACES],
  ['GIF8', 'a GIF image', NOT_TRACES],
  ['%PDF-', 'a PDF document', NOT_TRACES],
  ['\x7fELF', 'a program', NOT_TRACES],
  ['\x1f\x8b\x08', 'compressed with gzip twice', UNPACK],
  ['\xfd7zXZ', 'compressed with xz', UNPACK],
  ['\x28\xb5\x2f\xfd', 'compressed with Zstandard', UNPACK],
  ['\x04\x22\x4d\x18', 'compressed with LZ4', UNPACK],
  ['\x5d\0\0\x80\0', 'compressed with LZMA', UNPACK],
  ['7z\xbc\xaf', 'a 7-Zip archive', UNPACK],
  ['Rar!\x1a', 'a RAR archive', UNPACK],
  ['\xd0\xcf\x11\xe0', ...SPREADSHEET],
  ['PAR1', 'a Parquet table', 'Save it as .npy or CSV'],
  ['version https://git-lfs', 'a Git LFS pointer', 'Fetch the real file with git lfs pull'],
  ['<!DOCTYPE html', 'a web page', 'The download may have failed'],
  ['<!doctype html', 'a web page', 'The download may have failed'],
];

/* eslint-disable no-control-regex -- the signatures are binary */
/** Signatures that vary or lie further in. Each is matched against the file's first bytes. */
const PATTERNS: [pattern: RegExp, kind: string, remedy: string][] = [
  [/^.{257}ustar/s, 'a tar archive', UNPACK],
  [/^BZh[1-9]1AY/, 'compressed with bzip2', UNPACK],
  [/^(RIFF|RF64).{4}WAVE/s, 'a WAV recording', AS_NPY],
  [/^\x80[\x02\x03]c(joblib|pandas|collections|__main__|copy_?reg)/, 'a Python pickle', PICKLE],
  [/^.{4}\0{4}\{"[^"]+":\{"/s, 'a safetensors file', AS_NPY],
  [
    /^[AR]G(?!01|03|10)\d\d.{0,11}\0/s,
    'a Keysight or Rigol .bin waveform of an unknown version',
    AS_CSV,
  ],
  [
    /^\x04\0\0\0\0\x10\0\0([\0\x01]\0{3}){4}|^\x06\0\0\0.{4}SDS/s,
    'a Siglent .bin waveform',
    AS_CSV,
  ],
  [/^<\?xml.*<Database [^>]*SaveItemType/s, 'the header of a Rohde & Schwarz waveform', AS_CSV],
];
/* eslint-enable no-control-regex */

/** For formats without a sure signature, once nothing else has recognised the file. */
const ENDINGS: [pattern: RegExp, kind: string, remedy: string][] = [
  [/\.psdata$/i, 'a PicoScope .psdata file', 'Export it from PicoScope as MATLAB or CSV'],
  [/\.wfm\.bin$/i, 'a Rohde & Schwarz waveform', AS_CSV],
  [/\.(wvf|wdf)$/i, 'a Yokogawa waveform', AS_CSV],
  [/\.wfm$/i, 'a .wfm waveform that is damaged, or not from a Tektronix oscilloscope', AS_CSV],
  [/\.(pkl|pickle|joblib|pth?)$/i, 'a Python pickle', PICKLE],
  [/\.(rds|rdata)$/i, 'an R data file', 'Save it with write.csv'],
  [/\.(arrows?|feather)$/i, 'an Arrow table', 'Save it as .npy or CSV'],
];
const READ_ENDINGS = /\.(npy|npz|h5|hdf5|ets|mat|trs|trc|isf|db|sqlite3?|zip)$/i;

/** ZIP-based formats, known by a path that only they contain. */
const ARCHIVES: [pattern: RegExp, kind: string, remedy: string][] = [
  [/^(\[Content_Types\]\.xml|mimetype)$/, ...SPREADSHEET],
  [/^[^/]+\/data\.pkl$/, 'a PyTorch file', PICKLE],
  [/^(logic|analog)-1(-\d+)+$/, 'a sigrok session', AS_CSV],
];

function refuse(name: string, found: [unknown, string, string] | undefined): void {
  if (found) throw new UnsupportedFile(`${name} is ${found[1]}. ${found[2]}.`);
}

/** Throws if the file's first bytes are those of a kind that is known and not read. */
export function refuseUnsupported(name: string, head: Uint8Array): void {
  const text = byteString(head.subarray(0, 512));
  refuse(
    name,
    SIGNATURES.find(([signature]) => text.startsWith(signature)) ??
      PATTERNS.find(([pattern]) => pattern.test(text)),
  );
}

export function refuseUnsupportedArchive(name: string, paths: string[]): void {
  refuse(
    name,
    ENDINGS.find(([pattern]) => pattern.test(name)),
  );
  // A folder of traces may have a pickle beside them.
  if (paths.some((path) => READ_ENDINGS.test(path) || /\.csv$/i.test(path))) return;
  refuse(
    name,
    ARCHIVES.find(([pattern]) => paths.some((path) => pattern.test(path))),
  );
}

/** Throws if a file that no format recognises is named as something other than raw samples. */
export function refuseByName(name: string): void {
  const inner = name.replace(/\.gz$/i, '');
  refuse(
    name,
    ENDINGS.find(([pattern]) => pattern.test(inner)),
  );
  const [ending] = READ_ENDINGS.exec(inner) ?? [];
  if (ending === undefined) return;
  throw new TraceError(
    `${name} does not start as a ${ending} file does. It is damaged, or is another kind of file under that name.`,
  );
}

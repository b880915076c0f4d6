/** A campaign as the files of FOBOS, the test bench of Diehl et al., a piece at a time. */
import { fieldBytes } from '../../../hdl/catalogue/ciphers.ts';
import { csvLines } from '../text/csv.ts';
import { toHex } from '../text/hex.ts';
import { npyHeader } from '../trace-files/formats/numpy/write.ts';
import { messagesOf } from './inputs.ts';
import type { Inputs } from './inputs.ts';
import { batches, sampleBytes, sampleType, storedSamples } from './npy.ts';
import { startOfCycle, extentOfTrace } from './positions.ts';
import type { Description, Recorder } from './recorder.ts';
import { operationOf, timelineOf } from './timeline.ts';

/** FOBOS itself has no phases.csv. That and dinFile.txt are only for an authenticated cipher. */
export const FOBOS_FILES = [
  'powerTraces.npy',
  'fvrchoicefile.txt',
  'dinFile.txt',
  'phases.csv',
] as const;
export type FobosFile = (typeof FOBOS_FILES)[number];

/** The instructions and segment types of the CAESAR hardware API, on a 32-bit bus. */
const INSTRUCTIONS = {
  encrypt: '20000000',
  decrypt: '30000000',
  loadKey: '40000000',
  activateKey: '70000000',
};
const SEGMENTS = { aad: 0x1, plaintext: 0x4, ciphertext: 0x5, tag: 0x8, key: 0xc, nonce: 0xd };
const [END_OF_INPUT, END_OF_TYPE, LAST] = [4, 2, 1];
const WORD_BYTES = 4;
const NONE = new Uint8Array();

/** FOBOS's own commands: fill the public and the secret FIFO, expect so many bytes, and start. */
const COMMANDS = {
  publicData: '00C0',
  secretData: '00C1',
  outputLength: '0081',
  start: '00800001',
};

const padded = (length: number): number => WORD_BYTES * Math.ceil(length / WORD_BYTES);
const halfWord = (value: number): string => value.toString(16).padStart(4, '0');

function segment(
  type: keyof typeof SEGMENTS,
  bytes: Uint8Array,
  endsInput: boolean,
  last = false,
): string {
  const flags = END_OF_TYPE | (endsInput ? END_OF_INPUT : 0) | (last ? LAST : 0);
  const header = halfWord((SEGMENTS[type] << 12) | (flags << 8)) + halfWord(bytes.length);
  return header + toHex(bytes).padEnd(2 * padded(bytes.length), '0');
}

function publicData({ nonce = NONE, aad = NONE, text = NONE, tag }: Inputs): string {
  const lastInput = [nonce, aad, text].findLastIndex(({ length }) => length > 0);
  return [
    INSTRUCTIONS.activateKey,
    tag ? INSTRUCTIONS.decrypt : INSTRUCTIONS.encrypt,
    segment('nonce', nonce, lastInput === 0),
    segment('aad', aad, lastInput === 1),
    segment(tag ? 'ciphertext' : 'plaintext', text, lastInput === 2, !tag),
    tag ? segment('tag', tag, false, true) : '',
  ].join('');
}

/** The text with its header, an encryption's tag with its own, and a word of status. */
function outputBytes({ text = NONE, tag }: Inputs, tagBytes: number): number {
  return WORD_BYTES + padded(text.length) + (tag ? 0 : WORD_BYTES + padded(tagBytes)) + WORD_BYTES;
}

function vectorLine(
  row: Uint8Array,
  { setup, description }: Pick<Recorder, 'setup' | 'description'>,
): string {
  const messages = messagesOf(row, description);
  const tagBytes = fieldBytes(setup.design.cipher, 'tag') ?? 0;
  const fifo = (command: string, words: string[]): string =>
    command + halfWord(words.join('').length / 2) + words.join('');
  const line = [
    fifo(COMMANDS.publicData, messages.map(publicData)),
    fifo(
      COMMANDS.secretData,
      messages.map(({ key = NONE }) => INSTRUCTIONS.loadKey + segment('key', key, true, true)),
    ),
    COMMANDS.outputLength +
      halfWord(messages.reduce((sum, message) => sum + outputBytes(message, tagBytes), 0)),
    COMMANDS.start,
  ];
  return `${line.join('').toUpperCase()}\n`;
}

function phasesCsv({ setup, description }: Recorder): string {
  const { messages, phases } = timelineOf(setup.design, description);
  const column = (cycle: number): number =>
    startOfCycle(description, cycle) - extentOfTrace(description).start;
  const rows = phases.map(({ message, title, start, end }) => [
    message + 1,
    operationOf(messages[message]),
    title,
    column(start),
    column(end) - 1,
    start,
    end - 1,
  ]);
  const headings = 'message,operation,phase,first_sample,last_sample,first_cycle,last_cycle';
  return csvLines([headings.split(','), ...rows], '\n');
}

/** FOBOS saves each trace as an array of its own, at the end of one file. */
function records(samples: Int16Array, description: Description): Uint8Array {
  const { sampleCount } = description;
  const header = npyHeader(sampleType(description), [sampleCount]);
  const stored = storedSamples(description, samples);
  const [rowBytes, rows] = [sampleBytes(description) * sampleCount, samples.length / sampleCount];
  const piece = new Uint8Array(rows * (header.length + rowBytes));
  for (let row = 0, at = 0; row < rows; row++, at += header.length + rowBytes) {
    piece.set(header, at);
    piece.set(stored.subarray(row * rowBytes, (row + 1) * rowBytes), at + header.length);
  }
  return piece;
}

/** Each piece is the caller's to keep. */
export function* fobosPieces(
  recorder: Recorder,
  file: FobosFile,
  count: number,
  onProgress?: (tracesDone: number) => void,
): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  const { fixedInputs } = recorder.description;
  if (file === 'phases.csv') {
    yield encoder.encode(phasesCsv(recorder));
    return;
  }
  for (const traces of batches(recorder, count)) {
    if (file === 'powerTraces.npy') {
      for (const samples of recorder.samples(traces)) yield records(samples, recorder.description);
    } else if (file === 'fvrchoicefile.txt') {
      yield encoder.encode(recorder.labels(traces).join(''));
    } else {
      const rows = recorder.inputs(traces);
      let lines = '';
      for (let at = 0; at < rows.length; at += fixedInputs.length)
        lines += vectorLine(rows.subarray(at), recorder);
      yield encoder.encode(lines);
    }
    onProgress?.(traces.end);
  }
}

/** The bytes that each trace adds to a file. */
export function fobosRowBytes(
  file: FobosFile,
  { setup, description }: Pick<Recorder, 'setup' | 'description'>,
): number {
  const { sampleCount, fixedInputs } = description;
  if (file === 'powerTraces.npy') return records(new Int16Array(sampleCount), description).length;
  if (file === 'dinFile.txt')
    return vectorLine(Uint8Array.from(fixedInputs), { setup, description }).length;
  return file === 'phases.csv' ? 0 : 1;
}

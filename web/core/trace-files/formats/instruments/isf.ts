/** Tektronix .isf: the oscilloscope's answer to a waveform query, a preamble and then a curve. */
import { counted, formatNumber } from '../../../text/numbers.ts';
import { readAt } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Container, Dataset, Format } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { rateOfInterval } from '../sampleRate.ts';
import { byteString } from '../signature.ts';
import { storedDataset } from '../stored.ts';
import { elementType } from '../numpy/dtype.ts';
import { channelContainer, checkedScale, damaged, notSamples, unitNamed } from './channels.ts';

const LONGEST_PREAMBLE = 4096;
const START = /^\s*(:?WFM(P|O)\w*:|BYT_N)/i;
const KINDS: Partial<Record<string, string>> = { RI: 'i', RP: 'u', FP: 'f' };

/** Each setting may be spelt in full or cut short, so it is found by its shortest form. */
function settingsIn(preamble: string): (short: string) => string {
  const pairs = [...preamble.matchAll(/(\w+) +("[^"]*"|[^;]*)/g)];
  return (short) => {
    const pair = pairs.findLast(([, key]) => key?.toUpperCase().startsWith(short));
    return pair?.[2]?.replaceAll('"', '').trim() ?? '';
  };
}

async function curveAt(bytes: Bytes, start: number): Promise<{ dataset: Dataset; end: number }> {
  const text = byteString(await readAt(bytes, start, LONGEST_PREAMBLE));
  const curve = /[;:]CURVE? +(?:#([1-9]))?/i.exec(text);
  if (!curve) throw damaged(bytes, `no curve follows byte ${formatNumber(start)}`);
  const setting = settingsIn(text.slice(0, curve.index));
  if (/^ASC/i.test(setting('ENC'))) {
    throw new UnsupportedFile(
      `${bytes.name} is a Tektronix .isf file in ASCII, which is not read. Save it in binary, or as CSV.`,
    );
  }
  if (/^ENV/i.test(setting('PT_F'))) throw notSamples(bytes, 'a peak-detect envelope');
  const lengthAt = curve.index + curve[0].length;
  const offset = start + lengthAt + Number(curve[1]);
  const size = parseInt(text.slice(lengthAt, offset - start), 10);
  const width = Number(setting('BYT_N'));
  const type = elementType(KINDS[setting('BN_F').toUpperCase()] ?? '', 8 * width);
  const points = size / width;
  const columns = Number(setting('NR_P') || points);
  if (
    !type ||
    !Number.isInteger(columns) ||
    !(columns > 0 && points > 0 && points % columns === 0)
  ) {
    throw damaged(
      bytes,
      `its preamble does not describe its curve of ${counted(size || 0, 'byte')}`,
    );
  }
  const gain = parseFloat(setting('YMU'));
  const dataset = storedDataset(bytes, {
    name:
      /^ch\d+/i.exec(setting('WFI'))?.[0].toUpperCase() ??
      (setting('WFI').split(',')[0] || 'samples'),
    offset,
    rows: points / columns,
    columns,
    type,
    bigEndian: !/^LSB/i.test(setting('BYT_O')),
    scale: checkedScale(bytes, gain, Number(setting('YZE')) - gain * Number(setting('YOF'))),
    rowsAreTraces: true,
  });
  const sampleRate = rateOfInterval(parseFloat(setting('XIN')), setting('XUN'));
  return {
    dataset: { ...dataset, unit: unitNamed(setting('YUN')), sampleRate },
    end: offset + size,
  };
}

async function open(bytes: Bytes): Promise<Container> {
  const curves: Dataset[] = [];
  // A file of several channels has one curve after another, and a line end may follow the last.
  for (let at = 0; bytes.size - at > 2 || at === 0;) {
    const { dataset, end } = await curveAt(bytes, at);
    curves.push(dataset);
    at = end;
  }
  return channelContainer(bytes, 'Tektronix .isf', curves, true);
}

export const isfFormat: Format = {
  recognises: (head) => START.test(byteString(head.subarray(0, 32))),
  open,
};

/** What oscilloscopes' files share: each channel is a dataset, and each of its segments a row. */
import { TraceError } from '../../bytes.ts';
import type { Bytes } from '../../bytes.ts';
import type { Block, Container, Dataset } from '../../container.ts';
import { UnsupportedFile } from '../../errors.ts';
import { joinedRows, mismatchIn } from '../joined.ts';
import { commonRate } from '../sampleRate.ts';

export function damaged(bytes: Bytes, cause: string): TraceError {
  return new TraceError(`${bytes.name} is damaged: ${cause}.`);
}

export function notSamples(bytes: Bytes, kind: string): UnsupportedFile {
  return new UnsupportedFile(
    `${bytes.name} holds ${kind}. Only an analogue channel in sample mode is read.`,
  );
}

export function checkedScale(bytes: Bytes, gain: number, offset: number): Block['scale'] {
  if (gain !== 0 && Number.isFinite(gain + offset)) return { gain, offset };
  throw damaged(bytes, `its gain is ${gain} and its offset ${offset}`);
}

export function unitNamed(text: string): string | undefined {
  return /^v(olts?)?$/i.test(text) ? 'V' : text || undefined;
}

/** Segments that have the same name belong to one channel. */
export function channelContainer(
  bytes: Bytes,
  format: string,
  segments: Dataset[],
  areScaled: boolean,
): Container {
  const channels = new Map<string, Dataset[]>();
  for (const segment of segments) {
    const own = channels.get(segment.name) ?? [];
    channels.set(segment.name, own);
    own.push(segment);
  }
  const datasets = Array.from(channels, ([name, own]) => {
    if (mismatchIn(own)) throw damaged(bytes, `the segments of ${name} differ in length or unit`);
    if (own.length === 1 && own[0]) return own[0];
    const sampleRate = commonRate(own.map((segment) => segment.sampleRate));
    return { ...joinedRows(name, own, areScaled), sampleRate };
  });
  return { format, datasets, fields: [], warnings: [], close: () => bytes.close() };
}

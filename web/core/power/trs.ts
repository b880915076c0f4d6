/** A campaign as one trace set of Riscure's Inspector, which also holds the sample rate. */
import { batches, sampleBytes, storedSamples } from './npy.ts';
import { sampleRateOf } from './probe.ts';
import type { Recorder } from './recorder.ts';

const TAG = {
  traces: 0x41,
  samples: 0x42,
  coding: 0x43,
  dataBytes: 0x44,
  titleBytes: 0x45,
  sampleSeconds: 0x4b,
  version: 0x4f,
  end: 0x5f,
  parameters: 0x77,
};
const BYTE_PARAMETER = 1;
export const LABEL_FIELD = 'label';

type Recorded = Pick<Recorder, 'setup' | 'description'>;

const bytesOf = ({ buffer }: ArrayBufferView): number[] => [...new Uint8Array(buffer)];
const short = (value: number): number[] => bytesOf(Uint16Array.of(value));
const record = (tag: number, value: number[]): number[] => [tag, value.length, ...value];

function parameter(name: string, length: number, offset: number): number[] {
  const title = [...short(name.length), ...new TextEncoder().encode(name)];
  return [...title, BYTE_PARAMETER, ...short(length), ...short(offset)];
}

function header({ setup: { probe }, description }: Recorded, count: number): Uint8Array {
  const inputBytes = description.fixedInputs.length;
  const parameters = [parameter('inputs', inputBytes, 0), parameter(LABEL_FIELD, 1, inputBytes)];
  return Uint8Array.from([
    ...record(TAG.traces, bytesOf(Uint32Array.of(count))),
    ...record(TAG.samples, bytesOf(Uint32Array.of(description.sampleCount))),
    ...record(TAG.coding, [sampleBytes(description)]),
    ...record(TAG.dataBytes, short(inputBytes + 1)),
    ...record(TAG.titleBytes, [0]),
    ...(probe ? record(TAG.sampleSeconds, bytesOf(Float32Array.of(1 / sampleRateOf(probe)))) : []),
    ...record(TAG.version, [2]),
    ...record(TAG.parameters, [...short(parameters.length), ...parameters.flat()]),
    ...record(TAG.end, []),
  ]);
}

/** The bytes that each trace adds: its inputs, its label and its samples. */
export function trsRowBytes({ description }: Recorded): number {
  return description.fixedInputs.length + 1 + sampleBytes(description) * description.sampleCount;
}

/** Each piece is the caller's to keep. */
export function* trsPieces(
  recorder: Recorder,
  count: number,
  onProgress?: (tracesDone: number) => void,
): Generator<Uint8Array> {
  const { description } = recorder;
  const [inputBytes, rowBytes] = [description.fixedInputs.length, trsRowBytes(recorder)];
  const traceBytes = rowBytes - inputBytes - 1;
  yield header(recorder, count);
  for (const traces of batches(recorder, count)) {
    const [inputs, labels] = [recorder.inputs(traces), recorder.labels(traces)];
    let row = 0;
    for (const samples of recorder.samples(traces)) {
      const stored = storedSamples(description, samples);
      const piece = new Uint8Array((stored.length / traceBytes) * rowBytes);
      for (let at = 0, from = 0; at < piece.length; at += rowBytes, from += traceBytes, row++) {
        piece.set(inputs.subarray(row * inputBytes, (row + 1) * inputBytes), at);
        piece.set(labels.subarray(row, row + 1), at + inputBytes);
        piece.set(stored.subarray(from, from + traceBytes), at + inputBytes + 1);
      }
      yield piece;
    }
    onProgress?.(traces.end);
  }
}

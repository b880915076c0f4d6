/** Records a student's traces in the page. */
import { hiddenSetup, publicInputs } from '../../../core/lessons/homework/traces.ts';
import type { HiddenTraces } from '../../../core/lessons/homework/schema.ts';
import { slug } from '../../../core/lessons/markup.ts';
import { loadRecording } from '../../../core/power/browser.ts';
import { recordFile } from '../../../core/runner/browser.ts';
import { fileStem } from '../../../core/text/fileStem.ts';
import { drawOf } from './provider.ts';
import type { Work } from './storage.ts';

export type TraceFile = 'traces' | 'inputs';

export async function traceFile(
  work: Work,
  traces: HiddenTraces,
  kind: TraceFile,
  signal: AbortSignal,
): Promise<File> {
  const source = loadRecording(hiddenSetup(traces, drawOf(work)), traces.count);
  const recorded = await recordFile(source, kind, signal, () => undefined);
  const name = `homework-${fileStem(slug(work.student), 40)}-${kind}.npy`;
  if (kind === 'traces') return new File([recorded], name);
  const inputs = publicInputs(new Uint8Array(await recorded.arrayBuffer()), traces.count);
  return new File([inputs as Uint8Array<ArrayBuffer>], name);
}

/** Users' trace files: what they hold, and their traces as a stream of blocks. */
import { openOptionsOf } from './inspection/parts.ts';
import { TraceError } from './bytes.ts';
import type { Capture, CaptureSpec, Inspection, Part, TraceReader } from './capture.ts';
import { runInspection } from './inspection/inspect.ts';
import { traceReader } from './reading/reader.ts';
import { listSources } from './inspection/listSources.ts';
import type { Source } from './source.ts';

/** An error in the files is returned as a question, with all that was found before it. */
export async function inspect(spec: CaptureSpec, signal?: AbortSignal): Promise<Inspection> {
  return (await runInspection(spec, true, signal)).inspection;
}

/** For the command: an open question is thrown, with the options that answer it. */
export async function openCapture(spec: CaptureSpec): Promise<Capture> {
  const { inspection, question } = await runInspection(spec, false);
  if (inspection.capture) return inspection.capture;
  const options = question?.remedies.options;
  const advice = options ? ` Use ${options}.` : '';
  throw new TraceError(`${question?.message}${advice}`);
}

/** Given a `Capture`'s spec, this opens no trace file until its traces are read. */
export async function openTraces(spec: CaptureSpec): Promise<TraceReader> {
  if (!spec.layout) return openTraces((await openCapture(spec)).spec);
  const sources = new Map((await listSources(spec.files)).map((source) => [source.path, source]));
  const options = openOptionsOf(spec);
  function sourceOf({ path }: Part): Source {
    const source = sources.get(path);
    if (!source) throw new TraceError(`${path} is no longer among the files.`);
    return source;
  }
  return traceReader(spec.layout, sourceOf, (source) => source.open(options));
}

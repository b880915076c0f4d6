/** Sends a run's progress and reports to a page, without slowing the run. */
import { transfer } from 'comlink';
import type { Pacing, Progress } from './request.ts';
import type { RunOptions } from './run.ts';

function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value instanceof Object ? Object.values(value).flatMap(buffersIn) : [];
}

/** Has the arrays of a report moved with the message that holds it, and not copied. */
export function withReport<Message>(message: Message, report: unknown): Message {
  return transfer(message, [...new Set(buffersIn(report))]);
}

export function progressReporter(
  send: (progress: Progress) => void,
  { intervalMs = 600, restPerWork = 20 }: Pacing,
): RunOptions['onSegment'] {
  let previewDueMs = 0;
  let sentMs = 0;
  return (tracesDone, traceCount, { outline, statistic, isIncomplete }) => {
    const startMs = performance.now();
    if (startMs - sentMs < intervalMs && (previewDueMs > 0 || isIncomplete)) return;
    sentMs = startMs;
    const isDue = startMs >= previewDueMs && tracesDone < traceCount && !isIncomplete;
    const result = isDue ? statistic.preview?.() : undefined;
    if (result === undefined) {
      send({ tracesDone, traceCount });
      return;
    }
    send(withReport({ tracesDone, traceCount, soFar: { ...outline.details, result } }, result));
    previewDueMs = startMs + Math.max(intervalMs, restPerWork * (performance.now() - startMs));
  };
}

/**
 * The runner for a page. Each call has a worker of its own, whose pool ends with it, so that finishing
 * or cancelling frees all the memory. A cancelled call rejects with the signal's reason.
 */
import { proxy } from 'comlink';
import type { RecordingSource } from '../power/experiment.ts';
import type { FileKind } from '../power/files.ts';
import type { StatisticSpec } from '../statistics/index.ts';
import { statisticsModule } from '../statistics/module.ts';
import type { StepsPreview } from '../statistics/preview.ts';
import type { Capture, CaptureSpec, Inspection } from '../trace-files/capture.ts';
import type { InputsChoice, InputsInspection } from '../trace-files/inputs/inputs.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import type { Answer, Pacing, Progress, Turn } from './request.ts';
import type { CaptureSource } from './sources/capture.ts';
import type { SourceKind, SourceSpec } from './sources/index.ts';
import { TRAPPED } from './sources/trapped.ts';
import type { LeaderService } from './worker.ts';

type Leader = Connection<LeaderService>;

/** Started after each use of files, so that the next step begins at once. */
let spare: Leader | undefined;

function startLeader(kind: SourceKind): Leader {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const leader = connect<LeaderService>(worker, TRAPPED[kind]);
  leader
    .call((service) => service.preload(kind))
    .catch((error: unknown) => leader.end(error as Error));
  return leader;
}

async function withLeader<T>(
  kind: SourceKind,
  signal: AbortSignal | undefined,
  work: (leader: Leader) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const usesSpare = kind === 'capture';
  const leader = usesSpare && spare && !spare.ended ? spare : startLeader(kind);
  if (usesSpare) spare = undefined;
  try {
    return await leader.lastCall(signal, () => work(leader));
  } finally {
    if (usesSpare) spare ??= startLeader(kind);
  }
}

type AnswerTo<Source extends SourceSpec, Spec extends StatisticSpec> = Answer<{
  source: Source;
  statistic: Spec;
}>;

export interface PageRun<Source extends SourceSpec, Spec extends StatisticSpec> extends Pacing {
  /** It may still be downloading, while the worker starts. */
  source: Source | Promise<Source>;
  statistic: Spec;
  onProgress?: (progress: Progress<AnswerTo<Source, Spec>>) => void;
}

export interface SharedRun<Source extends SourceSpec, Spec extends StatisticSpec> extends PageRun<
  Source,
  Spec
> {
  onAnswer: (answer: AnswerTo<Source, Spec>) => void;
  onFailure: (error: Error) => void;
}

async function runOn<Source extends SourceSpec, Spec extends StatisticSpec>(
  leader: Leader,
  { source, statistic, onProgress, ...pacing }: PageRun<Source, Spec>,
  turn: Turn,
): Promise<AnswerTo<Source, Spec>> {
  // Progress has a channel of its own, so its last messages could come after the answer.
  let running = true;
  const report = (progress: Progress): void => {
    if (running) onProgress?.(progress as Progress<AnswerTo<Source, Spec>>);
  };
  try {
    const [module, loaded] = await Promise.all([statisticsModule(), source]);
    const request = { source: loaded, statistic };
    return (await leader.call((service) =>
      service.run(request, module, { ...pacing, turn }, onProgress && proxy(report)),
    )) as AnswerTo<Source, Spec>;
  } finally {
    running = false;
  }
}

export function runInWorker<Source extends SourceSpec, const Spec extends StatisticSpec>(
  kind: Source['kind'],
  run: PageRun<Source, Spec>,
  signal: AbortSignal | undefined,
): Promise<AnswerTo<Source, Spec>> {
  return withLeader(kind, signal, (leader) => runOn(leader, run, { index: 0, count: 1 }));
}

/** Runs them at once in one pool. One that fails leaves the others running. */
export async function runTogether<Source extends SourceSpec, const Spec extends StatisticSpec>(
  kind: Source['kind'],
  runs: SharedRun<Source, Spec>[],
  signal: AbortSignal,
): Promise<void> {
  await withLeader(kind, signal, (leader) =>
    Promise.all(
      runs.map(({ onAnswer, onFailure, ...run }, index) =>
        runOn(leader, run, { index, count: runs.length }).then(onAnswer, onFailure),
      ),
    ),
  );
}

export function inspectCapture(spec: CaptureSpec, signal?: AbortSignal): Promise<Inspection> {
  // A run usually follows, and reports a failed download itself.
  statisticsModule().catch(() => undefined);
  return withLeader('capture', signal, (leader) => leader.call((service) => service.inspect(spec)));
}

export function inspectInputs(
  capture: Capture,
  choice: InputsChoice,
  signal?: AbortSignal,
): Promise<InputsInspection> {
  return withLeader('capture', signal, (leader) =>
    leader.call((service) => service.inspectInputs(capture, choice)),
  );
}

export function previewCapture(spec: CaptureSource, signal: AbortSignal): Promise<StepsPreview> {
  return withLeader('capture', signal, (leader) =>
    leader.call(async (service) => service.preview(spec, await statisticsModule())),
  );
}

export function recordFile(
  source: Promise<RecordingSource>,
  kind: FileKind,
  signal: AbortSignal,
  onProgress: (tracesDone: number) => void,
): Promise<Blob> {
  return withLeader('recording', signal, (leader) =>
    leader.call(async (service) => service.recordFile(await source, kind, proxy(onProgress))),
  );
}

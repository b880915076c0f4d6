/** A browser's worker. One that a page starts leads runs, and starts more of its own kind as a pool. */
import { expose } from 'comlink';
import type { RecordingSource } from '../power/experiment.ts';
import type { FileKind } from '../power/files.ts';
import { startStatistics } from '../statistics/feeder.ts';
import type { StepsPreview } from '../statistics/preview.ts';
import type { Capture, CaptureSpec, Inspection } from '../trace-files/capture.ts';
import type { InputsChoice, InputsInspection } from '../trace-files/inputs/inputs.ts';
import { connect } from '../workers/connection.ts';
import type { Connection } from '../workers/connection.ts';
import { JobService } from './job.ts';
import { Pool } from './pool.ts';
import { progressReporter, withReport } from './progress.ts';
import type { Pacing, Progress, RunRequest, Turn } from './request.ts';
import { runAndReport } from './run.ts';
import type { CaptureSource } from './sources/capture.ts';
import { SOURCES } from './sources/index.ts';
import type { SourceKind } from './sources/index.ts';

/**
 * A pool's workers are left to end with their leader. If one is ended just before its leader,
 * Chromium sometimes never frees either of them.
 */
function startPoolWorker(trapped: string): Connection<JobService> {
  return connect(new Worker(location.href, { type: 'module' }), trapped, () => undefined);
}

class LeaderService extends JobService {
  #pool: Pool | undefined;

  async preload(kind: SourceKind): Promise<void> {
    await SOURCES[kind].load();
  }

  async run(
    request: RunRequest,
    module: WebAssembly.Module,
    { turn, ...pacing }: Pacing & { turn: Turn },
    onProgress?: (progress: Progress) => void,
  ): Promise<object> {
    this.#pool ??= new Pool({
      cores: navigator.hardwareConcurrency,
      module,
      startWorker: startPoolWorker,
    });
    const onSegment = onProgress && progressReporter(onProgress, pacing);
    const answer = await runAndReport(request, this.#pool, { ...pacing, turn, onSegment });
    return withReport(answer, answer.result);
  }

  async inspect(spec: CaptureSpec): Promise<Inspection> {
    return (await SOURCES.capture.load()).inspect(spec);
  }

  async inspectInputs(capture: Capture, choice: InputsChoice): Promise<InputsInspection> {
    return (await SOURCES.capture.load()).inspectInputs(capture, choice);
  }

  async preview(spec: CaptureSource, module: WebAssembly.Module): Promise<StepsPreview> {
    startStatistics(module);
    return (await SOURCES.capture.load()).preview(spec);
  }

  async recordFile(
    source: RecordingSource,
    kind: FileKind,
    onProgress: (tracesDone: number) => void,
  ): Promise<Blob> {
    return (await SOURCES.recording.load()).recordFile(source, kind, onProgress);
  }
}

export type { LeaderService };

expose(new LeaderService());

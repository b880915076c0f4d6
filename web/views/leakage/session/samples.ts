/** Fetches a sample set and tests it, as if its files had been dropped. */
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import type { CaptureSpec } from '../../../core/trace-files/capture.ts';
import { inspectCapture } from '../../../core/runner/browser.ts';
import { download } from '../../../ui/download.ts';
import { fetchSample } from '../../../core/power/sampleFiles.ts';
import type { SampleSet } from '../../../core/power/sampleSets.ts';
import { openStudy } from '../studies/draft.ts';
import type { StudyKind } from '../studies/store.ts';
import type { NamedFile } from './record.ts';
import { closeDraft } from './draft.ts';
import { startRun } from './runs.ts';
import { plainTest, sampleTestOf } from '../../../core/power/sampleLinks.ts';
import type { SampleTest } from '../../../core/power/sampleLinks.ts';
import { withRemarks } from './naming.ts';
import { settingsText } from './settings.ts';
import { currentSession, messageOf, updateSession } from './store.ts';
import type { TestSetup } from './record.ts';

/** The page fetches the file itself, because Chromium's own downloads bypass the service worker. */
export function saveSample(part: string): void {
  fetchSample(part).then(
    ({ path, source }) => download(path, source),
    (error: unknown) => updateSession({ problem: { text: messageOf(error) } }),
  );
}

async function setupOf({ set, settings }: SampleTest, signal?: AbortSignal): Promise<TestSetup> {
  const { id, companion } = set;
  const files = await Promise.all([fetchSample(id, signal), fetchSample(companion.part, signal)]);
  const classes = companion.holds === 'inputs' ? ({ kind: 'none' } as const) : undefined;
  const inspection = await inspectCapture({ files, classes }, signal);
  const { capture, question } = inspection;
  if (!capture) throw new Error(question?.text);
  const name = withRemarks(set.name, settings);
  return { name, provenance: 'simulated', clocked: true, inspection, capture, settings };
}

/** The files of a result that was made from a sample set. */
export function sampleFilesOf(files: readonly NamedFile[]): Promise<FileRef[]> {
  return Promise.all(files.map(({ path }) => fetchSample(path.replace(/^simulated-|\.npy$/g, ''))));
}

/** Traces without classes have no t-test. An empty draft shows that they are on their way, and can be discarded. */
function studyOnceRead(
  name: string,
  read: () => Promise<TestSetup>,
  open: (setup: TestSetup) => void,
): void {
  const spec = { files: [], classes: { kind: 'none' } } satisfies CaptureSpec;
  const settings = settingsText({ order: 1 });
  const known = { name, provenance: 'simulated', clocked: true } as const;
  closeDraft();
  updateSession({ draft: { ...known, spec, settings, inspection: undefined, state: 'reading' } });
  const isAwaited = (): boolean => currentSession().draft?.spec === spec;
  read().then(
    (setup) => {
      if (!isAwaited()) return;
      closeDraft();
      open(setup);
    },
    (error: unknown) => {
      if (!isAwaited()) return;
      closeDraft();
      const remedy = { label: 'Try again', act: () => studyOnceRead(name, read, open) };
      updateSession({ problem: { text: messageOf(error), remedy } });
    },
  );
}

export function studySample(set: SampleSet, kind: StudyKind): void {
  studyOnceRead(
    set.name,
    () => setupOf(plainTest(set)),
    (setup) => openStudy(kind, setup),
  );
}

/** Opens “Recover the key” on ChaCha traces that another view has simulated, with their inputs. */
export function attackSimulated(name: string, files: FileRef[]): void {
  async function read(): Promise<TestSetup> {
    const inspection = await inspectCapture({ files, classes: { kind: 'none' } });
    const { capture, question } = inspection;
    if (!capture) throw new Error(question?.text);
    return {
      name,
      provenance: 'simulated',
      clocked: true,
      inspection,
      capture,
      settings: { order: 1 },
    };
  }
  studyOnceRead(name, read, (setup) => openStudy('key', setup, { target: 'chacha' }));
}

/** For a link, or with the `id` that it had before a reload. */
export function startSample(link: string, how: { id?: string; isAutomatic?: boolean }): void {
  const test = sampleTestOf(link);
  if (!test || currentSession().runs.some(({ sampleSet }) => sampleSet === link)) return;
  if (test.set.companion.holds === 'inputs') {
    studySample(test.set, 'key');
    return;
  }
  const name = withRemarks(test.set.name, test.settings);
  startRun({ name, sampleSet: link, ...how }, (signal) => setupOf(test, signal), {
    label: 'Try again',
    act: () => trySample(link),
  });
}

/** Tests it, or turns to its result if there is one. */
export function trySample(link: string): void {
  const { runs } = currentSession();
  const run = runs.find(({ sampleSet }) => sampleSet === link);
  if (!run) {
    startSample(link, {});
    return;
  }
  const others = runs.filter((other) => other !== run);
  updateSession({ runs: [...others, { ...run, hidden: false }], added: run.id });
}

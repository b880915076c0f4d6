/** Gives a restored result its trace files back, for its histograms or for another test. */
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { inspectCapture } from '../../../core/runner/browser.ts';
import type { TvlaResult } from '../../../core/statistics/result.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { Finding } from '../results/findings.ts';
import { foundSettings, narrowed, runTvla } from './analyses.ts';
import { reopen } from './draft.ts';
import { specOf } from './record.ts';
import { updateRun } from './store.ts';
import type { TestSetup } from './record.ts';

const MOST_NAMED = 3;
/** The order in which jobs are merged changes only the last digits. */
const TOLERANCE = 1e-6;

/** More files may be chosen, since a picker takes those of one folder at a time. */
export class MissingFiles extends Error {}

async function inspected(
  { name, record, result }: Finding,
  files: FileRef[],
  signal: AbortSignal,
): Promise<Omit<TestSetup, 'capture'>> {
  const { spec, missing } = specOf(record, files);
  if (missing.length > 0) {
    const more = missing.length - MOST_NAMED;
    const names = missing.slice(0, MOST_NAMED).join(', ');
    throw new MissingFiles(
      `Missing, or of another size: ${names}${more > 0 ? ` and ${counted(more, 'more file')}` : ''}. Add the rest.`,
    );
  }
  const { provenance, clocked } = record;
  const found = foundSettings(record.settings, result);
  const inspection = await inspectCapture(spec, signal);
  return { name, provenance, clocked, ...found, inspection, detected: record.capture?.detected };
}

/** Names and sizes often repeat between captures, so this tests the peak's sample again. */
async function givesResult(
  setup: TestSetup,
  result: TvlaResult,
  signal: AbortSignal,
): Promise<boolean> {
  const { sample = result.firstSample, t = NaN } = result.orders[0]?.peak ?? {};
  const settings = { ...narrowed(setup.settings, sample, sample), order: 1 } as const;
  const again = await runTvla({ capture: setup.capture, settings }, signal);
  const found = again.orders[0]?.t[sample - again.firstSample] ?? NaN;
  return (
    again.classCounts.join() === result.classCounts.join() &&
    (Object.is(found, t) || Math.abs(found - t) <= TOLERANCE * Math.max(1, Math.abs(found)))
  );
}

export async function attachFiles(
  finding: Finding,
  files: FileRef[],
  signal: AbortSignal,
): Promise<void> {
  const found = await inspected(finding, files, signal);
  const { capture, question } = found.inspection;
  if (!capture) throw new Error(`${question?.text} Test them again to settle it.`);
  const setup = { ...found, capture };
  if (!(await givesResult(setup, finding.result, signal)))
    throw new Error(
      'These files do not give this result. They have changed, or are another capture’s.',
    );
  updateRun(finding.id, { setup });
}

/** Opens the form on these files, with the result's choices and settings. */
export async function reopenWith(
  finding: Finding,
  files: FileRef[],
  signal: AbortSignal,
): Promise<void> {
  reopen(await inspected(finding, files, signal));
}

/** A fixed-against-random result as an entry of the report. */
import { counted } from '../../../../core/text/numbers.ts';
import { filesOf } from '../../../../core/trace-files/captureRecord.ts';
import { filesRead } from '../../../../core/trace-files/hashes.ts';
import { listed } from '../../../../core/trace-files/messages.ts';
import { FilesAgain } from '../../results/FilesAgain.tsx';
import type { Finding } from '../../results/findings.ts';
import { hasCurves } from '../../saved/consistency.ts';
import { runTvla } from '../../session/analyses.ts';
import { attachFiles } from '../../session/filesAgain.ts';
import type { TestSetup } from '../../session/record.ts';
import { keepRun } from '../../session/runs.ts';
import { isSameResult, settingsAsRun, touchedFiles } from '../hashing/unchanged.ts';
import type { Entry, OpenFiles } from './entry.ts';
import { tvlaSection } from './tvlaSection.tsx';

function openFilesOf(finding: Finding, { capture }: TestSetup): OpenFiles {
  const { record, result } = finding;
  const files = filesRead(record.manifest ?? capture.manifest, filesOf(capture.spec));
  return {
    files,
    // Not every browser notices that an open file has changed, so the t-tests are always run again.
    async confirm(signal, onProgress) {
      const { order, samples, traces, align, sampleRate } = settingsAsRun(finding);
      // A search adds steps of its own.
      const steps = result.tested.preprocessed?.steps;
      const settings = { order, samples, traces, align, steps, sampleRate };
      const again = await runTvla({ capture, settings }, signal, ({ tracesDone, traceCount }) =>
        onProgress(tracesDone, traceCount),
      );
      if (!isSameResult(again, result))
        throw new Error('They no longer give this result, so they have changed since the test.');
      const touched = touchedFiles(files, record.capture ? filesOf(record.capture) : []);
      if (touched.length === 0) return undefined;
      const where = hasCurves(result) ? 'at every tested sample' : 'at each peak';
      return `The hashes were taken after the test. ${counted(touched.length, 'file')} (${listed(touched)}) may have been copied or changed in between. The files gave the same t ${where}, but a change elsewhere in them would not show.`;
    },
  };
}

export function tvlaEntry(finding: Finding): Entry {
  const { id, name, record, setup } = finding;
  return {
    ...{ id, name, record },
    captureName: name,
    open: setup && openFilesOf(finding, setup),
    filesAgain: (onGiven) => (
      <FilesAgain
        finding={finding}
        need="Hashing needs"
        use={(...given) => attachFiles(...given).then(onGiven)}
      />
    ),
    keep: (changed) => keepRun(id, { record: changed }),
    section: () => tvlaSection(finding),
  };
}

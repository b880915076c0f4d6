/** The command line of any study by each trace's inputs. */
import type { Selection } from '../statistics/result.ts';
import type { NamedFile } from '../trace-files/captureRecord.ts';
import { withInputsRead } from '../trace-files/hashes.ts';
import { holdersOf } from '../trace-files/paths.ts';
import { captureWords } from './captureWords.ts';
import type { RecordedCapture } from './captureWords.ts';
import { commandLine, option } from './shell.ts';
import type { ShellWord } from './shell.ts';
import { inputWords } from './studyWords.ts';
import type { RecordedInputs } from './studyWords.ts';
import { selectionWords } from './testWords.ts';

export interface RecordedStudy extends RecordedCapture {
  settings: Selection;
  /** `added` are the files on disk that were chosen apart from the capture. */
  inputs: Omit<RecordedInputs, 'files'> & { files: NamedFile[]; added?: NamedFile[] };
}

export function studyCommandLine(
  subcommand: string,
  study: RecordedStudy,
  own: ShellWord[],
): string {
  const { capture, manifest, settings, inputs } = study;
  const added = new Set(inputs.added?.map(({ path }) => path));
  const inCapture = new Set(capture.files.map(({ path }) => path));
  // A member of an archive cannot be named, so the archive is. The capture's own stays with the traces.
  const members = inputs.files.filter(({ path }) =>
    holdersOf(path)
      .slice(0, -1)
      .some((holder) => inCapture.has(holder) && !added.has(holder)),
  );
  const isMember = new Set(members);
  const named = inputs.files
    .filter((file) => !isMember.has(file))
    .map(({ path }) => holdersOf(path).find((holder) => added.has(holder)) ?? path);
  const files = Array.from(new Set(named), (path) => ({ path }));
  return commandLine(subcommand, [
    ...captureWords({ capture, manifest: withInputsRead(manifest, members) }),
    ...inputWords({ ...inputs, files }),
    ...selectionWords(settings),
    ...own,
    ...option('--hash', true),
  ]);
}

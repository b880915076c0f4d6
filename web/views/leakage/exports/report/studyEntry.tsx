/** A study by each trace's inputs as an entry of the report. */
import type { FileRef } from '../../../../core/trace-files/bytes.ts';
import { filesOf } from '../../../../core/trace-files/captureRecord.ts';
import type { NamedFile } from '../../../../core/trace-files/captureRecord.ts';
import { filesRead, withInputsRead } from '../../../../core/trace-files/hashes.ts';
import { listed } from '../../../../core/trace-files/messages.ts';
import { holdersOf } from '../../../../core/trace-files/paths.ts';
import type { KeyStudy } from '../../key/definition.ts';
import type { LeaksStudy } from '../../leaks/definition.ts';
import { FilesAgain } from '../../results/FilesAgain.tsx';
import { MissingFiles } from '../../session/filesAgain.ts';
import { specOf } from '../../session/record.ts';
import { nameAmong, subjectOf } from '../../studies/kinds.ts';
import { keepStudy } from '../../studies/running.ts';
import type { Study } from '../../studies/store.ts';
import { touchedFiles } from '../hashing/unchanged.ts';
import type { Entry } from './entry.ts';
import { keySection } from './keySection.tsx';
import { leaksSection } from './leaksSection.tsx';

const UNWATCHED =
  'The hashes were taken after the study, in a browser that may not notice if an open file changes.';

/** The files of restored studies that were chosen again, by the study's id. */
const givenAgain = new Map<string, FileRef[]>();

/** Of the capture's files and those that were added for the inputs, the ones that were read. */
function filesUsed<File extends NamedFile>(
  { record, inputs }: Study,
  own: File[],
  added: File[] = [],
): File[] {
  const holders = new Set(inputs.files.flatMap(({ path }) => holdersOf(path)));
  const manifest = withInputsRead(record.manifest ?? { files: [] }, inputs.files);
  return filesRead(manifest, [...own, ...added.filter(({ path }) => holders.has(path))]);
}

function takeFiles(study: Study, wanted: NamedFile[], chosen: FileRef[]): Promise<void> {
  const { spec, missing } = specOf({ capture: { files: wanted } }, chosen);
  if (missing.length > 0)
    return Promise.reject(
      new MissingFiles(`Missing, or of another size: ${listed(missing)}. Add the rest.`),
    );
  givenAgain.set(study.id, spec.files);
  return Promise.resolve();
}

/** A study takes too long to run again, so only the files' times of last change can tell. */
function confirmation(
  { record, draft }: Study,
  files: FileRef[],
  recorded: NamedFile[],
): string | undefined {
  // Chromium refuses to read a file that has changed since it was chosen.
  if (draft) return navigator.userAgent.includes('Chrome/') ? undefined : UNWATCHED;
  if (record.clocked)
    return 'The hashes are of the sample files as they were fetched again after the study.';
  const touched = touchedFiles(files, recorded);
  if (touched.length === 0) return undefined;
  throw new Error(
    `These have been copied or changed since the study: ${listed(touched)}. Run it on them again.`,
  );
}

export function studyEntry(study: Study, all: readonly Study[], showsKeys: boolean): Entry {
  const { id, kind, record, inputs, draft } = study;
  const recorded = filesUsed(study, record.capture ? filesOf(record.capture) : [], inputs.added);
  const files = draft
    ? filesUsed(study, filesOf(draft.setup.capture.spec), draft.choice.files)
    : givenAgain.get(id);
  return {
    ...{ id, record },
    name: `${nameAmong(study, all)}: ${subjectOf(study)}`,
    captureName: study.name,
    inputs: inputs.files,
    open: files && {
      files,
      confirm: () => Promise.resolve().then(() => confirmation(study, files, recorded)),
    },
    filesAgain: (onGiven) => (
      <FilesAgain
        finding={{ record: { ...record, capture: { files: recorded } } }}
        need="Hashing needs the inputs and"
        use={(_, chosen) => takeFiles(study, recorded, chosen).then(onGiven)}
      />
    ),
    keep: (changed) => keepStudy(id, { record: changed }),
    section: () =>
      kind === 'key' ? keySection(study as KeyStudy, showsKeys) : leaksSection(study as LeaksStudy),
  };
}

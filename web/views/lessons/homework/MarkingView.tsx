import { FolderOpen, ListChecks } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { readClassList } from '../../../core/lessons/homework/classList.ts';
import type { ClassList } from '../../../core/lessons/homework/classList.ts';
import { collect, textOf } from '../../../core/lessons/homework/collect.ts';
import type { Submission } from '../../../core/lessons/homework/collect.ts';
import { resultsOf } from '../../../core/lessons/homework/results.ts';
import { isUnlocked } from '../../../core/lessons/homework/seed.ts';
import { counted } from '../../../core/text/numbers.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { DropTarget } from '../../../ui/files/DropTarget.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { useQuery } from '../../../ui/params.ts';
import { Store, useStore } from '../../../ui/store.ts';
import { useRecords } from '../library/records.ts';
import { ClassResults } from './ClassResults.tsx';
import { chooseFile, HomeworkChoice } from './HomeworkChoice.tsx';
import { Failure, Page } from './Page.tsx';
import { settings } from './storage.ts';
import { useMarking } from './useMarking.ts';
import { useTask } from './useTask.ts';

interface ClassFiles {
  submissions: readonly Submission[];
  leftOut: readonly string[];
  classList?: ClassList;
}

const NO_FILES: ClassFiles = { submissions: [], leftOut: [] };
/** In memory only, so that no student's name or mark stays in the browser. */
const classFiles = new Store(NO_FILES);
const update = (changes: Partial<ClassFiles>): void =>
  classFiles.set({ ...classFiles.get(), ...changes });

/** Drops are read in turn, so that a second one adds to the first. */
let reading: Promise<unknown> = Promise.resolve();

function addFiles(files: FileRef[]): Promise<void> {
  const added = reading.then(async () => {
    if (files.length === 0) throw new Error('There are no files in what you chose.');
    update({ submissions: await collect(files, classFiles.get().submissions) });
  });
  reading = added.catch(() => undefined);
  return added;
}

export function MarkingView(): ReactNode {
  const { set: id } = useQuery(['set']);
  const known = useRecords(settings).records.map(({ value }) => value);
  const setting =
    known.find((each) => each.id === id) ?? (known.length === 1 && !id ? known[0] : undefined);
  const homework = setting && isUnlocked(setting.homework) ? setting.homework : undefined;
  const { submissions, leftOut, classList } = useStore(classFiles);
  const { run, isBusy, failure } = useTask();
  const { papers, done, failure: markingFailure } = useMarking(homework, submissions);
  const results = useMemo(
    () => homework && papers && resultsOf(homework, papers, { leftOut, classList }),
    [homework, papers, leftOut, classList],
  );

  function drop(files: FileRef[]): void {
    const [file, ...others] = files;
    // Once homework is chosen, an assignment among the files is taken for a student's, and never replaces it.
    const isAssignment = !homework && file && others.length === 0 && /\.ya?ml$/i.test(file.path);
    run(() => (isAssignment ? chooseFile(file) : addFiles(files)));
  }

  return (
    <Page tab="/marking" heading="Mark a class’s homework">
      <div className="homework-cards marking-steps">
        <HomeworkChoice chosen={setting} />
        <section className="homework-card" aria-labelledby="class-files">
          <h2 id="class-files">2. The class’s files</h2>
          <p>
            Drop the answer files on this page: loose, in a folder, or as the ZIP from your learning
            platform. They do not leave this computer.
          </p>
          <p className="buttons">
            <FileButton picks="files" onFiles={(files) => run(() => addFiles(files))}>
              <FolderOpen /> Add files or a ZIP
            </FileButton>
            <FileButton picks="folder" onFiles={(files) => run(() => addFiles(files))}>
              Add a folder
            </FileButton>
            <FileButton
              picks="file"
              onFiles={([file]) =>
                file && run(async () => update({ classList: readClassList(await textOf(file)) }))
              }
            >
              <ListChecks /> Add a class list
            </FileButton>
            {(submissions.length > 0 || classList) && (
              <button type="button" className="quiet" onClick={() => classFiles.set(NO_FILES)}>
                Clear
              </button>
            )}
          </p>
          <p className="soft small" role="status">
            {isBusy ? 'Reading…' : `${counted(submissions.length, 'file')} so far.`}{' '}
            {classList
              ? `The class list has ${counted(classList.length, 'student')}.`
              : 'A class list, as text or CSV, is optional. It shows who is missing.'}
          </p>
        </section>
      </div>
      <Failure>{failure ?? markingFailure}</Failure>
      {submissions.length > 0 && !homework && (
        <p role="status">Choose the homework, and these files will be marked.</p>
      )}
      {done !== undefined && (
        <label className="buttons">
          Working out the answers: {done} of {counted(submissions.length, 'file')}
          <progress value={done} max={submissions.length} />
        </label>
      )}
      {homework && results && (
        <ClassResults
          {...{ homework, results, leftOut }}
          onLeaveOut={(paths) => update({ leftOut: paths })}
        />
      )}
      <DropTarget
        invitation="Drop the class’s files"
        onFiles={drop}
        onFailure={(text) => run(() => Promise.reject(new Error(text)))}
      />
    </Page>
  );
}

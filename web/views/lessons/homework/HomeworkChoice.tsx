import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { isSet } from '../../../core/lessons/homework/assignment.ts';
import type { Assignment } from '../../../core/lessons/homework/assignment.ts';
import { linkedAssignment, readAssignment, readFile } from '../../../core/lessons/homework/open.ts';
import { OUR_ASSIGNMENTS } from '../../../core/lessons/homework/ours.ts';
import { isUnlocked, unlockedWith } from '../../../core/lessons/homework/seed.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { Store, useStore } from '../../../ui/store.ts';
import { useRecords } from '../library/records.ts';
import { dateText } from './facts.ts';
import { goTo } from './go.ts';
import { Failure } from './Page.tsx';
import { remember, settings } from './storage.ts';
import type { Setting } from './storage.ts';
import { useTask } from './useTask.ts';

/** An assignment that was opened without its seed, or without its marking key. */
const incomplete = new Store<Assignment | undefined>(undefined);

function choose(lesson: Assignment): void {
  const isComplete = isSet(lesson) && isUnlocked(lesson);
  incomplete.set(isComplete ? undefined : lesson);
  if (isComplete) goTo('/marking', { set: remember(lesson).id }, 'replace');
}

export async function chooseFile(file: FileRef): Promise<void> {
  choose(await readFile(file, readAssignment));
}

/** The homework and seed that the files are marked by. They are never taken from a student's file. */
export function HomeworkChoice({ chosen }: { chosen: Setting | undefined }): ReactNode {
  const [known, own] = [useRecords(settings).records, useStore(incomplete)];
  const [isOpen, setOpen] = useState(false);
  const { run, failure } = useTask();

  function submit(form: FormData): void {
    const [assignment = '', code = ''] = ['assignment', 'code'].map(
      (name) => form.get(name) as string,
    );
    run(() =>
      choose(unlockedWith(own && !assignment ? own : linkedAssignment({ assignment }), code)),
    );
  }

  return (
    <section className="homework-card" aria-labelledby="which-homework">
      <h2 id="which-homework">1. The homework that you set</h2>
      {known.length > 0 && (
        <select
          aria-label="Homework"
          value={chosen?.id ?? ''}
          onChange={({ target }) => goTo('/marking', { set: target.value }, 'replace')}
        >
          {!chosen && <option value="">Choose…</option>}
          {known.map(({ value: { id, date, homework } }) => (
            <option key={id} value={id}>
              {homework.title}, seed {homework.assignment.seed} ({dateText(date)})
            </option>
          ))}
        </select>
      )}
      {known.length === 0 && (
        <p>This browser remembers none. Open the copy that was saved when you set it.</p>
      )}
      <p className="buttons">
        <FileButton picks="file" onFiles={([file]) => file && run(() => chooseFile(file))}>
          <FolderOpen /> Open your own copy
        </FileButton>
      </p>
      <details
        open={isOpen || own !== undefined}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>Or type its marking key</summary>
        {own && (
          <p role="status">
            This file of “{own.title}” has no marking key. Type the key, or open the file whose name
            starts with “lecturer-only”.
          </p>
        )}
        <form
          key={own?.title}
          className="buttons"
          onSubmit={(event) => {
            event.preventDefault();
            submit(new FormData(event.currentTarget));
          }}
        >
          <select name="assignment" aria-label="Assignment">
            {own && <option value="">{own.title} (opened)</option>}
            {OUR_ASSIGNMENTS.map(({ id, lesson }) => (
              <option key={id} value={id}>
                {lesson.title}
              </option>
            ))}
          </select>
          <input
            name="code"
            aria-label="Marking key"
            required
            autoComplete="off"
            spellCheck={false}
          />
          <button type="submit">Use it</button>
        </form>
        <p className="soft small">For a seed that has no key, such as “practice”, type the seed.</p>
      </details>
      <Failure>{failure}</Failure>
    </section>
  );
}

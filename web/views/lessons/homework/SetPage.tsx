import { useState } from 'react';
import type { ReactNode } from 'react';
import { isSet } from '../../../core/lessons/homework/assignment.ts';
import type { Assignment, Homework } from '../../../core/lessons/homework/assignment.ts';
import { readAssignment } from '../../../core/lessons/homework/open.ts';
import { OUR_ASSIGNMENTS } from '../../../core/lessons/homework/ours.ts';
import { isUnlocked, withFreshSeed } from '../../../core/lessons/homework/seed.ts';
import { listed } from '../../../core/text/listed.ts';
import { useLinks } from '../../../ui/address.ts';
import { useRecords } from '../library/records.ts';
import { factsOf } from './facts.ts';
import { inPage } from './inPage.ts';
import { Limits } from './Limits.tsx';
import { OpenFile } from './OpenFile.tsx';
import { Failure, Page } from './Page.tsx';
import { saveOwnCopy, SettingCard } from './SettingCard.tsx';
import { remember, settings } from './storage.ts';
import { useTask } from './useTask.ts';

interface CandidateProps {
  lesson: Assignment;
  /** Our own have been tried by the project's tests. */
  week?: number;
  onSet: (id: string) => void;
}

function Candidate({ lesson, week, onSet }: CandidateProps): ReactNode {
  const { run, cancel, isBusy, failure } = useTask();
  const [progress, setProgress] = useState(0);

  async function passesTrial(signal: AbortSignal): Promise<boolean> {
    const [{ tryAssignment }, { engines }] = await Promise.all([
      import('../../../core/lessons/homework/trial.ts'),
      inPage(signal),
    ]);
    const onProgress = (done: number, count: number): void => setProgress(done / count);
    const { faults, alike } = await tryAssignment(lesson, engines, { signal, onProgress });
    if (faults.length > 0) throw new Error(['It cannot be set as it is.', ...faults].join('\n'));
    const titles = listed(alike.map((title) => `“${title}”`));
    return (
      alike.length === 0 ||
      confirm(`Every student will have the same answer to ${titles}. Set it all the same?`)
    );
  }

  async function set(homework: Homework, signal: AbortSignal): Promise<void> {
    if (week === undefined && !(await passesTrial(signal))) return;
    onSet(remember(homework).id);
    saveOwnCopy(homework);
  }

  return (
    <li className="homework-card">
      <h3>{lesson.title}</h3>
      <p>{lesson.summary}</p>
      <p className="soft small">
        {week ? `After week ${week}` : 'Your own'}: {factsOf(lesson)}
      </p>
      <Failure>{failure}</Failure>
      {isBusy ? (
        <p className="buttons">
          <label>
            Trying every draw… <progress value={progress} />
          </label>
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </p>
      ) : (
        <p className="buttons">
          <button
            type="button"
            aria-label={`Set it with a new seed: ${lesson.title}`}
            onClick={({ detail }) =>
              detail < 2 && run((signal) => set(withFreshSeed(lesson), signal))
            }
          >
            Set it with a new seed
          </button>
          {isSet(lesson) && isUnlocked(lesson) && (
            <button type="button" onClick={() => run((signal) => set(lesson, signal))}>
              Keep its seed, {lesson.assignment.seed}
            </button>
          )}
        </p>
      )}
    </li>
  );
}

interface SetPageProps {
  /** From the editor, or from the course page. */
  linked: Assignment | undefined;
  failure: string | undefined;
}

export function SetPage({ linked, failure }: SetPageProps): ReactNode {
  const link = useLinks();
  const earlier = useRecords(settings).records;
  const [opened, setOpened] = useState<Assignment>();
  const [latest, setLatest] = useState<string>();
  const own =
    opened ?? (OUR_ASSIGNMENTS.some(({ lesson }) => lesson === linked) ? undefined : linked);
  return (
    <Page tab="/homework/set" heading="Set homework for a class">
      <Failure>{failure}</Failure>
      <p>
        Each student’s key and questions are drawn from their name or number and your{' '}
        <strong>seed</strong>, a short random code that makes this class’s homework differ from any
        other’s. Setting an assignment gives you a link and a file to hand out. It also saves{' '}
        <strong>your own copy</strong>, with a marking key that students do not get. Keep that copy:
        it is what you mark with.
      </p>
      <section aria-labelledby="to-set">
        <h2 id="to-set">Choose an assignment</h2>
        <ul className="homework-cards">
          {own && <Candidate key={JSON.stringify(own)} lesson={own} onSet={setLatest} />}
          {OUR_ASSIGNMENTS.map(({ id, week, lesson }) => (
            <Candidate key={id} lesson={lesson} week={week} onSet={setLatest} />
          ))}
        </ul>
        <div className="buttons">
          <a className="button" href={link('/write')}>
            Write your own
          </a>
          <OpenFile onText={(text) => setOpened(readAssignment(text))}>
            Open your own from a file
          </OpenFile>
        </div>
      </section>
      {earlier.length > 0 && (
        <section aria-labelledby="set-so-far">
          <h2 id="set-so-far">Homework that you have set</h2>
          {earlier.map((kept) => (
            <SettingCard key={kept.id} kept={kept} isNew={kept.id === latest} />
          ))}
        </section>
      )}
      <Limits />
    </Page>
  );
}

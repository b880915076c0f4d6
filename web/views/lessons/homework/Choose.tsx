import type { ReactNode } from 'react';
import { questionsOf } from '../../../core/lessons/homework/assignment.ts';
import { OUR_ASSIGNMENTS } from '../../../core/lessons/homework/ours.ts';
import { useLinks } from '../../../ui/address.ts';
import { useRecords } from '../library/records.ts';
import { factsOf } from './facts.ts';
import { OpenFile } from './OpenFile.tsx';
import { Failure, Page } from './Page.tsx';
import { openStudentsFile } from './reopen.ts';
import { answeredCount, sheets, works } from './storage.ts';

function Started(): ReactNode {
  const link = useLinks();
  const [started, answers] = [useRecords(works).records, useRecords(sheets).records];
  if (started.length === 0) return null;
  return (
    <section aria-labelledby="started">
      <h2 id="started">Started in this browser</h2>
      <ul className="homework-cards">
        {started.map(({ value: work }) => (
          <li key={work.id} className="homework-card">
            <h3>
              <bdi>{work.student}</bdi>
            </h3>
            <p>
              {work.homework.title}, seed <code>{work.homework.assignment.seed}</code>
            </p>
            <p className="soft small">
              {answeredCount(work, answers.find(({ id }) => id === work.id)?.value.answers)} of{' '}
              {questionsOf(work.homework).length} questions answered
            </p>
            <a className="button" href={link('/homework', { work: work.id })}>
              Go on
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A student's way in, without a link from the lecturer. */
export function Choose({ failure }: { failure: string | undefined }): ReactNode {
  const link = useLinks();
  return (
    <Page tab="/homework" heading="Homework with your own numbers">
      <Failure>{failure}</Failure>
      <p>
        Each student gets a different key and different numbers. You answer them beside the live
        diagrams, and then save one file to hand in. Nothing is sent anywhere.
      </p>
      <Started />
      <section aria-labelledby="from-file">
        <h2 id="from-file">From a link or a file</h2>
        <p>
          If your lecturer gave you a link, follow it. Otherwise open their file here. An answer
          file that you saved earlier opens too, so you can go on at another computer.
        </p>
        <OpenFile onText={openStudentsFile}>Open an assignment or my answers</OpenFile>
      </section>
      <section aria-labelledby="of-course">
        <h2 id="of-course">The course’s assignments</h2>
        <ul className="homework-cards">
          {OUR_ASSIGNMENTS.map(({ id, week, lesson }) => (
            <li key={id} className="homework-card">
              <h3>{lesson.title}</h3>
              <p>{lesson.summary}</p>
              <p className="soft small">
                After week {week}: {factsOf(lesson)}
              </p>
              <a
                className="button"
                href={link('/homework', { assignment: id })}
                aria-label={`Open ${lesson.title}`}
              >
                Open
              </a>
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}

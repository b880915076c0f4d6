import { FolderOpen, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useId, useMemo, useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import type { Lesson } from '../../../core/lessons/lesson.ts';
import { sharedName } from '../../../core/lessons/link.ts';
import { DRAFT_PREFIX } from '../../../core/lessons/names.ts';
import { requireLesson } from '../../../core/lessons/read.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { currentAddress, displayQuery, navigate, useLinks } from '../../../ui/address.ts';
import { DropTarget } from '../../../ui/files/DropTarget.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { LessonCard } from '../LessonCard.tsx';
import { GLOSSARY } from '../course.ts';
import { dateText } from '../homework/facts.ts';
import { homeworkQuery } from './assignments.ts';
import { drafts, runnableDraft } from './drafts.ts';
import { Failures } from './Failures.tsx';
import { openEach } from './files.ts';
import { hostedLessons } from './hosted.ts';
import type { Hosted } from './hosted.ts';
import { hostedIndex } from './hostedFiles.ts';
import { setLesson } from './loaded.ts';
import { forgetReceived, loadShared, received, receivedLessons } from './received.ts';
import { useRecords } from './records.ts';

/** Cards link straight to a step, so their lessons must be found at once. */
function useLoaded(lessons: readonly Lesson[]): void {
  useEffect(() => lessons.forEach((lesson) => setLesson(lesson)), [lessons]);
}

function Section(props: { title: string; about: ReactNode; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="course-week" aria-labelledby={id}>
      <div>
        <h2 id={id}>{props.title}</h2>
        {props.about}
      </div>
      <div>{props.children}</div>
    </section>
  );
}

function Card(props: ComponentProps<typeof LessonCard>): ReactNode {
  const link = useLinks();
  const { lesson } = props;
  const query = useMemo(() => lesson.assignment && homeworkQuery(lesson), [lesson]);
  return (
    <LessonCard {...props} {...(query && { href: link('/homework', query), note: 'Homework' })} />
  );
}

function HostedList(): ReactNode {
  const [{ lessons, failures }, setHosted] = useState<Hosted>({ lessons: [], failures: [] });
  useEffect(() => {
    // Offline, with no copy of an index, the site is taken to have no folder.
    void hostedIndex()
      .catch(() => undefined)
      .then(async (index) => index && setHosted(await hostedLessons(index)));
  }, []);
  useLoaded(lessons);
  if (lessons.length + failures.length === 0) return null;
  return (
    <Section title="Lessons of this site" about={<p>Added by whoever hosts this copy.</p>}>
      <Failures>{failures}</Failures>
      <ol className="lesson-cards">
        {lessons.map((lesson, index) => (
          <Card key={lesson.id} lesson={lesson} mark={index + 1} />
        ))}
      </ol>
    </Section>
  );
}

/** One file opens at its first step. Several are only added to the list. */
function openFiles(files: FileRef[]): Promise<string[]> {
  return openEach(files, (data) => {
    const lesson = requireLesson(data, GLOSSARY);
    const [name, query] = [sharedName(lesson), displayQuery(currentAddress().query)];
    loadShared(name);
    if (files.length > 1 && lesson.assignment) throw new Error('It is homework. Open it alone.');
    if (lesson.assignment)
      navigate({ path: '/homework', query: { ...query, ...homeworkQuery(lesson) } });
    else if (files.length === 1) navigate({ path: `/lessons/${name}`, query });
  });
}

function KeptList(): ReactNode {
  const link = useLinks();
  const written = useRecords(drafts);
  const kept = useRecords(received);
  const own = useMemo(
    () => written.records.flatMap(({ id, value }) => runnableDraft(id, value) ?? []),
    [written],
  );
  const shared = useMemo(() => receivedLessons(kept), [kept]);
  useLoaded(own);
  useLoaded(shared);
  const [failures, setFailures] = useState<string[]>([]);
  const open = (files: FileRef[]): void => void openFiles(files).then(setFailures);
  const unfinished = written.records.length - own.length;

  function receivedOn({ id }: Lesson): string {
    const record = kept.records.find((each) => id.endsWith(each.id));
    return record?.isStored ? `Received ${dateText(record.changed)}` : 'Not stored';
  }

  const about = (
    <>
      <p>Lessons that you wrote, or were given as a file or a link.</p>
      <a className="button" href={link('/write')}>
        <Pencil /> Write a lesson
      </a>
      <FileButton picks="files" onFiles={open}>
        <FolderOpen /> Open a lesson file
      </FileButton>
    </>
  );
  return (
    <Section title="Your lessons" about={about}>
      <Failures scrolls>{failures}</Failures>
      {own.length + shared.length === 0 ? (
        <p className="soft">None yet. You can drop a lesson’s .yaml file anywhere on this page.</p>
      ) : (
        <ol className="lesson-cards">
          {own.map((lesson) => (
            <Card key={lesson.id} lesson={lesson} mark={<Pencil aria-label="Draft" />}>
              <a className="button" href={link(`/write/${lesson.id.replace(DRAFT_PREFIX, '')}`)}>
                Edit
              </a>
            </Card>
          ))}
          {shared.map((lesson) => (
            <Card
              key={lesson.id}
              lesson={lesson}
              mark={<FolderOpen aria-hidden />}
              note={receivedOn(lesson)}
            >
              <IconButton
                label={`Remove “${lesson.title}”`}
                onClick={() =>
                  confirm(`Remove “${lesson.title}”? Its link or file will bring it back.`) &&
                  forgetReceived(lesson)
                }
              >
                <Trash2 />
              </IconButton>
            </Card>
          ))}
        </ol>
      )}
      {unfinished > 0 && (
        <p className="soft">
          <a href={link('/write')}>The editor</a> has {unfinished} unfinished{' '}
          {unfinished === 1 ? 'draft' : 'drafts'}.
        </p>
      )}
      <DropTarget
        invitation="Drop to open a lesson"
        onFiles={open}
        onFailure={(text) => setFailures([text])}
      />
    </Section>
  );
}

export function OwnLists(): ReactNode {
  return (
    <>
      <HostedList />
      <KeptList />
    </>
  );
}

import { Download } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { homeworkStem, handoutOf } from '../../../core/lessons/homework/assignment.ts';
import type { Homework } from '../../../core/lessons/homework/assignment.ts';
import { linkTo } from '../../../core/lessons/homework/open.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import { lessonYaml } from '../../../core/lessons/yaml.ts';
import { fullUrl, useLinks } from '../../../ui/address.ts';
import { download } from '../../../ui/download.ts';
import { ExportLesson } from '../export/ExportLesson.tsx';
import { LinkToHandOut } from '../library/LinkToHandOut.tsx';
import type { Kept } from '../library/records.ts';
import { dateText } from './facts.ts';
import { Failure } from './Page.tsx';
import { settings } from './storage.ts';
import type { Setting } from './storage.ts';

const ownCopyName = (homework: Homework): string => `lecturer-only-${homeworkStem(homework)}.yaml`;

function save(name: string, homework: Homework): void {
  download(name, new Blob([lessonYaml(homework)], { type: 'application/yaml' }));
}

export function saveOwnCopy(homework: Homework): void {
  save(ownCopyName(homework), homework);
}

export function SettingCard({ kept, isNew }: { kept: Kept<Setting>; isNew: boolean }): ReactNode {
  const { id, date, homework } = kept.value;
  const { seed, markingKey } = homework.assignment;
  const link = useLinks();
  const box = useRef<HTMLInputElement>(null);
  const url = useMemo(() => fullUrl({ path: '/homework', query: linkTo(homework) }), [homework]);
  useEffect(() => {
    if (!isNew) return;
    box.current?.focus();
    box.current?.scrollIntoView({ block: 'center' });
  }, [isNew]);

  function forget(): void {
    const question = `Forget this homework and its seed, ${seed}? To mark it later you will need your own copy, ${ownCopyName(homework)}.`;
    if (confirm(question)) settings.remove(id);
  }

  return (
    <article
      className="homework-card"
      data-new={isNew || undefined}
      aria-label={`${homework.title}, seed ${seed}`}
    >
      <h3>
        {homework.title}, seed <code className="seed">{seed}</code>{' '}
        <span className="soft small">{dateText(date)}</span>
      </h3>
      <p>
        Hand out this link or the students’ file, and tell the class whether to give their names or
        their numbers.
      </p>
      <LinkToHandOut ref={box} link={url} label="Link to hand out" />
      <Failure>
        {kept.isStored
          ? undefined
          : 'This browser will not remember the seed. Keep your own copy, since marking needs it.'}
      </Failure>
      <p className="buttons">
        <button
          type="button"
          onClick={() => save(`${homeworkStem(homework)}.yaml`, handoutOf(homework))}
        >
          <Download /> Save the students’ file
        </button>
      </p>
      <div className="buttons own-copy">
        <a className="button" href={link('/marking', { set: id })}>
          Mark it
        </a>
        <button type="button" onClick={() => saveOwnCopy(homework)}>
          <Download /> Save your own copy
        </button>
        <ExportLesson lesson={lessonOf(id, homework)} />
        <button type="button" className="quiet" onClick={forget}>
          Forget
        </button>
        {markingKey ? (
          <details>
            <summary>Show the marking key</summary>
            <code className="seed">{markingKey}</code> Keep it from students.
          </details>
        ) : (
          <strong>
            Its seed has no marking key, so anyone who has the seed can see the answers.
          </strong>
        )}
      </div>
    </article>
  );
}

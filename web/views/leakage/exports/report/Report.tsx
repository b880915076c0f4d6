import type { ReactNode } from 'react';
import { version } from '../../../../../package.json';
import { counted } from '../../../../core/text/numbers.ts';
import type { Chapter } from './captures.ts';
import type { Details } from './details.ts';
import type { Row } from './entry.ts';
import { fileRowsOf, FileTable } from './Files.tsx';
import { Method } from './Method.tsx';
import type { Picture } from './pictures.tsx';
import { Plot, Result } from './Result.tsx';
import { Summary, Untested } from './Summary.tsx';
import { Facts } from './Tables.tsx';

/** A longer list goes at the end, where it does not separate one result from the next. */
const MOST_FILES_IN_PLACE = 16;

interface ReportProps {
  details: Details;
  chapters: Chapter[];
  comparison: Picture | undefined;
}

export function Report({ details, chapters, comparison }: ReportProps): ReactNode {
  const facts: Row[] = [
    ['Device', details.device.trim() || 'not stated'],
    ['Evaluator', details.evaluator.trim() || 'not stated'],
    ['Date', new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })],
    ['Written by', `ChaCha Lab ${version}`],
  ];
  if (details.notes.trim()) facts.push(['Notes', details.notes.trim()]);
  const lists = chapters.map(({ entry }) => fileRowsOf(entry));
  const texts = lists.map((rows) => JSON.stringify(rows));
  const isFirst = (at: number): boolean => texts.indexOf(texts[at] ?? '') === at;

  function filesOf(at: number): ReactNode {
    const rows = lists[at] ?? [];
    if (rows.length === 0) return <p>The files were not recorded.</p>;
    if (rows.length <= MOST_FILES_IN_PLACE) return <FileTable rows={rows} />;
    const first = texts.indexOf(texts[at] ?? '') + 1;
    return (
      <p>
        The {counted(rows.length, 'file')} are listed at the end, under{' '}
        <a href={`#files-${first}`}>{`Files of result ${first}`}</a>.
      </p>
    );
  }

  return (
    <main>
      <h1>Leakage assessment</h1>
      <Facts rows={facts} />
      <Summary chapters={chapters} />
      <Untested chapters={chapters} />
      <Method chapters={chapters} />
      {comparison && (
        <section className="together">
          <h2>First-order tests side by side</h2>
          <Plot {...comparison} />
        </section>
      )}
      {chapters.map((chapter, at) => (
        <Result key={at} chapter={chapter} files={filesOf(at)} />
      ))}
      {lists.map(
        (rows, at) =>
          rows.length > MOST_FILES_IN_PLACE &&
          isFirst(at) && (
            <section key={at} id={`files-${at + 1}`} className="appendix">
              <h2>{`Files of result ${at + 1}`}</h2>
              <FileTable rows={rows} />
            </section>
          ),
      )}
    </main>
  );
}

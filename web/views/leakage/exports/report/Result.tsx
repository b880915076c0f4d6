import type { ReactNode } from 'react';
import { groupedBy } from '../../../../core/trace-files/numbering.ts';
import type { Chapter } from './captures.ts';
import { HashStatus } from './Files.tsx';
import type { Picture } from './pictures.tsx';
import { Facts, Figures } from './Tables.tsx';

const SEE_WARNING = 'See the warning below.';

export function Plot({ source, description }: Picture): ReactNode {
  return (
    <figure>
      <img src={source} alt={description} />
    </figure>
  );
}

function Command({ chapter: { command, commandNotes } }: { chapter: Chapter }): ReactNode {
  return (
    <div className="together">
      <h3>To repeat it</h3>
      {command === undefined ? (
        <p>No command can be given, because this result does not record how its files were read.</p>
      ) : (
        <pre>{command}</pre>
      )}
      {commandNotes.length > 0 && <p>{commandNotes.join(' ')}</p>}
    </div>
  );
}

/** A verdict quotes the warning that it rests on, which the report gives once. */
function withoutWarnings(verdict: string, warnings: string[]): string {
  const plain = (text: string): string => text.replace(/ -(?=\d)/g, ' −');
  return warnings.reduce(
    (text, warning) => text.replace(warning, SEE_WARNING).replace(plain(warning), SEE_WARNING),
    verdict,
  );
}

/** `files` is the table of files, or says where it is. */
export function Result({ chapter, files }: { chapter: Chapter; files: ReactNode }): ReactNode {
  const { number, entry, tests, warnings, tables, pictures, remark, settings, steps } = chapter;
  return (
    <section id={`result-${number}`} className="result">
      <h2>{`${number}. ${entry.name}`}</h2>
      {Array.from(
        groupedBy(tests, ({ scope }) => scope),
        ([scope, alike]) => (
          <Facts
            key={scope}
            rows={[
              ...alike.map(({ title, verdict }): [string, string] => [
                title,
                withoutWarnings(verdict, warnings),
              ]),
              ['Scope', scope],
            ]}
          />
        ),
      )}
      {chapter.secrets?.[0] && <Facts rows={chapter.secrets} />}
      {warnings.map((warning) => (
        <p key={warning} className="warning">
          {entry.record.doubts.includes(warning) && <strong>This could hide a leak. </strong>}
          {warning}
        </p>
      ))}
      {tables.map((table, index) => (
        <Figures key={index} {...table} />
      ))}
      {remark && <p>{remark}</p>}
      {pictures.map((picture, index) => (
        <Plot key={index} {...picture} />
      ))}
      <h3>Settings</h3>
      <Facts rows={settings} />
      <div className="together">
        <h3>Preprocessing</h3>
        {steps.length > 0 ? <Facts rows={steps} /> : <p>There were no steps.</p>}
      </div>
      <h3>Files</h3>
      <HashStatus chapter={chapter} />
      {files}
      <Command chapter={chapter} />
    </section>
  );
}

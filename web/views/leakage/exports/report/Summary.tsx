import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { listed } from '../../../../core/text/listed.ts';
import { counted, formatNumber } from '../../../../core/text/numbers.ts';
import { OUTCOME_NAMES } from '../../results/findings.ts';
import { byCapture } from './captures.ts';
import type { Chapter } from './captures.ts';
import type { TestSummary } from './entry.ts';
import { Head } from './Tables.tsx';
import { NEVER_TESTED, untested } from './untested.ts';

function OutcomeName({ test: { outcome, outcomeName } }: { test: TestSummary }): ReactNode {
  const name = outcome ? (outcomeName ?? OUTCOME_NAMES[outcome]) : 'cancelled, with no verdict';
  return <span className={`outcome ${outcome ?? 'cancelled'}`}>{name}</span>;
}

function headline(tests: TestSummary[]): string {
  const count = (...outcomes: TestSummary['outcome'][]): number =>
    tests.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const [found, clear] = [count('detected'), count('notDetected')];
  const open = tests.length - found - clear;
  const all = counted(tests.length, 'test');
  if (found > 0) return `Leakage was detected by ${formatNumber(found)} of ${all}.`;
  if (open > 0) return `There is no overall verdict: ${formatNumber(open)} of ${all} reached none.`;
  return `No leakage was detected by ${tests.length > 1 ? `any of the ${all}` : 'the test'}, within the scope below.`;
}

export function Summary({ chapters }: { chapters: Chapter[] }): ReactNode {
  return (
    <section id="summary">
      <h2>Summary</h2>
      <p className="headline">{headline(chapters.flatMap(({ tests }) => tests))}</p>
      <table className="summary">
        <Head titles={['Test', 'Outcome', 'Strongest evidence']} />
        {chapters.map(({ number, entry: { name, record }, tests, warnings }) => (
          <tbody key={number}>
            <tr>
              <th colSpan={3}>
                <a href={`#result-${number}`}>{`${number}. ${name}`}</a>
                <span className="soft">
                  {record.provenance === 'source unknown'
                    ? 'source unknown'
                    : `${record.provenance} traces`}
                  {warnings.length > 0 && `, ${counted(warnings.length, 'warning')}`}
                </span>
              </th>
            </tr>
            {tests.map((test) => (
              <tr key={test.title}>
                <td>{test.title}</td>
                <td>
                  <OutcomeName test={test} />
                </td>
                <td>{test.peak}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}

export function Untested({ chapters }: { chapters: Chapter[] }): ReactNode {
  const captures = byCapture(chapters);
  return (
    <section id="untested">
      <h2>What was not tested</h2>
      {captures.map((own) => {
        const numbers = own.map(({ number }) => number);
        const covers = own.flatMap((chapter) => chapter.covers);
        const { samples, traces } = own.find(({ size }) => size.samples)?.size ?? {};
        return (
          <Fragment key={numbers[0]}>
            {captures.length > 1 && (
              <h3>{`In the traces of ${own.length > 1 ? 'results' : 'result'} ${listed(numbers)}`}</h3>
            )}
            <ul>
              {untested(covers, { samples, traces }).map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          </Fragment>
        );
      })}
      <p>{NEVER_TESTED}</p>
    </section>
  );
}

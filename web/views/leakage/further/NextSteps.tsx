import { useId } from 'react';
import type { ReactNode } from 'react';
import { outcomesOf } from '../../../core/statistics/result.ts';
import { useParams } from '../../../ui/params.ts';
import { FilesAgain } from '../results/FilesAgain.tsx';
import type { Finding } from '../results/findings.ts';
import { attachFiles } from '../session/filesAgain.ts';
import type { TestSetup } from '../session/record.ts';
import { openStudy } from '../studies/draft.ts';
import { STUDY_TITLES } from '../studies/kinds.ts';
import { FOLLOW_UP_PARAMS, openFollowUp, withUsualTests } from './store.ts';

type NextStep = [title: string, open: (setup: TestSetup) => void];

const CLEAN: NextStep = ['Clean the traces', (setup) => openFollowUp({ screen: 'clean', setup })];
const LEAKS: NextStep = [STUDY_TITLES.leaks, (setup) => openStudy('leaks', setup)];
const KEY: NextStep = [STUDY_TITLES.key, (setup) => openStudy('key', setup)];
const SEARCH: NextStep = [
  'Look for a hidden leak',
  (setup) => openFollowUp({ screen: 'tests', setup: withUsualTests(setup) }),
];

/** What an evaluator does after a result. The likeliest is marked. */
export function NextSteps({ finding }: { finding: Finding }): ReactNode {
  const menu = useId();
  const [{ next }] = useParams(FOLLOW_UP_PARAMS);
  const { id, setup, status, result } = finding;
  if (status === 'running') return null;
  const isQuiet = status === 'done' && !outcomesOf(result).includes('detected');
  const likeliest = isQuiet && !result.search ? SEARCH : undefined;
  return (
    <nav className="next-steps small" aria-label="Next steps">
      <strong>Next</strong>
      {[CLEAN, SEARCH, LEAKS, KEY].map((step) => (
        <button
          key={step[0]}
          type="button"
          className={step === likeliest ? 'primary' : ''}
          {...(setup ? { onClick: () => step[1](setup) } : { popoverTarget: menu })}
        >
          {step[0]}
        </button>
      ))}
      {!setup && next !== '' && (
        <span role="status">Your steps return once you choose the files again.</span>
      )}
      {!setup && (
        <div id={menu} popover="auto" className="menu" role="group" aria-label="The trace files">
          <FilesAgain key={id} finding={finding} need="The next steps need" use={attachFiles} />
        </div>
      )}
    </nav>
  );
}

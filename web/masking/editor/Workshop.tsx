/** A gadget's text beside its verdicts. */
import { Check, Download, X } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../build/masking/masking.js';
import { download } from '../../ui/download.ts';
import { formatNumber } from '../../ui/numbers.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { Prose } from '../drawing/type.tsx';
import { Lab } from '../../gadgets/lab.ts';
import type { GadgetId } from '../../gadgets/presets.ts';
import { SceneLink } from '../SceneLink.tsx';
import { CodeEditor } from './CodeEditor.tsx';
import { findingsOf } from './findings.ts';
import type { Finding } from './findings.ts';
import { useGadgetText } from './useGadgetText.ts';

interface Judged {
  text: string;
  problem?: Problem;
  caseCount: number;
  findings: Finding[];
}

async function judge(text: string, lab: Lab): Promise<Judged> {
  const problem = await lab.problemIn(text);
  if (problem) return { text, problem, caseCount: 0, findings: [] };
  const gadget = await lab.ask({ source: text }, 'gadget');
  const verdicts = await lab.ask({ source: text }, 'verdicts');
  return { text, caseCount: verdicts.caseCount, findings: findingsOf(gadget, verdicts) };
}

/** The verdicts go in as comments, so that the file is still a gadget. */
function save(name: string, text: string, findings: readonly Finding[]): void {
  const comments = findings.map(
    ({ property, counterexample }) =>
      `# ${property}: ${counterexample ? `no. ${counterexample}` : 'yes.'}\n`,
  );
  download(
    `${name}.gadget`,
    new Blob([text.trimEnd(), '\n\n', ...comments], { type: 'text/plain' }),
  );
}

function FindingItem({ finding, gadget }: { finding: Finding; gadget: GadgetId }): ReactNode {
  const { property, counterexample, shown } = finding;
  return (
    <li className={counterexample ? 'fails' : undefined}>
      {counterexample ? <X /> : <Check />}
      <div>
        <strong>
          {property}: {counterexample ? 'no' : 'yes'}
        </strong>
        {counterexample && (
          <p>
            <Prose>{counterexample}</Prose>{' '}
            {shown && (
              <SceneLink scene={shown.scene} choices={{ ...shown.choices, gadget }}>
                {shown.label}
              </SceneLink>
            )}
          </p>
        )}
      </div>
    </li>
  );
}

export function Workshop(): ReactNode {
  const { gadget, text, edit } = useGadgetText();
  const judged = useLatest(
    useCallback((isWanted: () => boolean) => judge(text, new Lab(isWanted)), [text]),
  );
  const current = judged?.text === text ? judged : undefined;
  const problem = judged?.problem;
  return (
    <div className="masking-workshop">
      <section aria-label="Equations">
        <CodeEditor text={text} problem={current?.problem} onEdit={edit} />
        <p className="soft small">
          <code>a0 b1</code> is AND, <code>^</code> XOR, <code>|</code> OR, <code>~</code> NOT and{' '}
          <code>reg(…)</code> a register. <code>random u, v</code> declares fresh bits.
        </p>
      </section>
      <section className="masking-verdicts" aria-label="Verdicts" aria-busy={!current} tabIndex={0}>
        <div className="masking-summary">
          <p role="status" className={judged && `judged ${problem ? 'problem' : 'soft'}`}>
            {!judged && 'Enumerating…'}
            {problem && `Line ${problem.line}, column ${problem.column}: ${problem.message}`}
            {judged && !problem && `All ${formatNumber(judged.caseCount)} cases enumerated.`}
          </p>
          <button type="button" onClick={() => save(gadget, text, current?.findings ?? [])}>
            <Download /> Save with verdicts
          </button>
        </div>
        <ul>
          {judged?.findings.map((finding) => (
            <FindingItem key={finding.property} finding={finding} gadget={gadget} />
          ))}
        </ul>
      </section>
    </div>
  );
}

/** A gadget's text beside its verdicts. */
import { Check, Download, X } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../../build/gadgets/gadgets.js';
import { download } from '../../../ui/download.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { useLatest } from '../../../ui/useLatest.ts';
import { Prose } from '../drawing/typesetting.tsx';
import { Lab } from '../../../core/gadgets/lab.ts';
import type { GadgetId } from '../../../core/gadgets/presets.ts';
import { SceneLink } from '../SceneLink.tsx';
import { CodeEditor } from './CodeEditor.tsx';
import { findingsOf, withVerdicts } from './findings.ts';
import type { Finding } from './findings.ts';
import { UnreadableDrafts } from './UnreadableDrafts.tsx';
import { useGadgetText } from './useGadgetText.ts';

interface Analysed {
  text: string;
  problem?: Problem;
  caseCount: number;
  findings: Finding[];
}

async function analyseText(text: string, lab: Lab): Promise<Analysed> {
  const problem = await lab.problemIn(text);
  if (problem) return { text, problem, caseCount: 0, findings: [] };
  const gadget = await lab.ask({ source: text }, 'gadget');
  const verdicts = await lab.ask({ source: text }, 'verdicts');
  return { text, caseCount: verdicts.caseCount, findings: findingsOf(gadget, verdicts) };
}

function enumeratedText(cases: number): string {
  return cases === 1 ? 'Its one case was tried.' : `All ${formatNumber(cases)} cases were tried.`;
}

/** Waits for the verdicts if they are not in yet. The text is saved even if they never come. */
async function save(name: string, text: string, known: Analysed | undefined): Promise<void> {
  const analysed = known ?? (await analyseText(text, new Lab(() => true)).catch(() => undefined));
  const file = withVerdicts(text, analysed?.findings ?? []);
  download(`${name}.gadget`, new Blob([file], { type: 'text/plain' }));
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

export function GadgetEditor(): ReactNode {
  const { opened, text, edit } = useGadgetText();
  const { gadget } = opened;
  const analysed = useLatest(
    useCallback((isWanted: () => boolean) => analyseText(text, new Lab(isWanted)), [text]),
  );
  const current = analysed?.text === text ? analysed : undefined;
  const problem = analysed?.problem;
  return (
    <div className="masking-gadget-editor">
      <section aria-label="Equations">
        <CodeEditor text={text} problem={current?.problem} onEdit={edit} />
        <p className="soft small">
          Names side by side are ANDed. <code>^</code> is XOR, <code>|</code> is OR, <code>~</code>{' '}
          is NOT and <code>reg(…)</code> is a register. <code>random u, v</code> declares fresh
          random bits.
        </p>
        <UnreadableDrafts />
      </section>
      <section className="masking-verdicts" aria-label="Verdicts" aria-busy={!current} tabIndex={0}>
        <div className="masking-summary">
          <p role="status" className={analysed && `judged ${problem ? 'problem' : 'soft'}`}>
            {!analysed && 'Enumerating…'}
            {problem && `Line ${problem.line}, column ${problem.column}: ${problem.message}`}
            {analysed && !problem && enumeratedText(analysed.caseCount)}
          </p>
          <button type="button" onClick={() => void save(gadget, text, current)}>
            <Download /> Save with verdicts
          </button>
        </div>
        <ul>
          {analysed?.findings.map((finding) => (
            <FindingItem key={finding.property} finding={finding} gadget={gadget} />
          ))}
        </ul>
      </section>
    </div>
  );
}

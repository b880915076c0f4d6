import { ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Range } from '../../../core/trace-files/container.ts';
import { stepsText } from '../../../core/statistics/steps.ts';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { editDraft } from '../session/draft.ts';
import { rangeText } from '../session/settings.ts';
import type { SettingsProblems, SettingsText } from '../session/settings.ts';
import { Fault, Row } from '../../../ui/fields.tsx';

interface TestChoicesProps {
  text: SettingsText;
  problems: SettingsProblems;
  shape: { traceCount: number; sampleCount: number };
  /** The samples that the preview is zoomed to. */
  zoomedTo: Range | undefined;
}

/** Which samples and traces are tested, and how they are aligned. */
export function TestChoices({ text, problems, shape, zoomedTo }: TestChoicesProps): ReactNode {
  const edit = (changes: Partial<SettingsText>): void =>
    editDraft({ settings: { ...text, ...changes } });

  const { steps, pairs, search, chi2, sampleRate } = text.further;
  const further = [
    steps && stepsText(steps),
    pairs && 'a test of pairs',
    search && 'a search in pairs',
    chi2 && 'the χ² test',
  ].filter(Boolean);

  function rangeRow(field: 'samples' | 'traces' | 'alignWindow', label: string): ReactNode {
    const count = field === 'traces' ? shape.traceCount : shape.sampleCount;
    const box = (side: 0 | 1): ReactNode => (
      <input
        aria-label={`${label}, ${side === 0 ? 'first' : 'last'}`}
        aria-invalid={field in problems}
        inputMode="numeric"
        placeholder={String(side * (count - 1))}
        value={text[field][side]}
        onChange={({ target }) => edit({ [field]: text[field].with(side, target.value) })}
      />
    );
    const take = `${label}: take the range that the preview is zoomed to`;
    return (
      <>
        <div className="form-row">
          <span>{label}</span>
          <div className="range">
            {box(0)} to {box(1)}
            {field !== 'traces' && (
              <button
                type="button"
                className="icon"
                aria-label={take}
                title={take}
                disabled={!zoomedTo}
                onClick={() => edit({ [field]: rangeText(zoomedTo) })}
              >
                <ScanLine />
              </button>
            )}
          </div>
        </div>
        <Fault>{problems[field]}</Fault>
      </>
    );
  }

  const numberRow = (field: 'maxShift' | 'referenceTrace', label: string): ReactNode => (
    <>
      <Row label={label}>
        <input
          inputMode="numeric"
          aria-invalid={field in problems}
          value={text[field]}
          onChange={({ target }) => edit({ [field]: target.value })}
        />
      </Row>
      <Fault>{problems[field]}</Fault>
    </>
  );

  function setAligning(align: boolean): void {
    const { sampleCount } = shape;
    const middle = {
      start: sampleCount >> 3,
      end: Math.min(sampleCount >> 1, (sampleCount >> 3) + 500),
    };
    const unset = text.alignWindow.join('') === '';
    edit({ align, ...(unset && { alignWindow: rangeText(zoomedTo ?? middle) }) });
  }

  return (
    <fieldset>
      <legend>Test</legend>
      {rangeRow('samples', 'Samples')}
      {rangeRow('traces', 'Traces')}
      <Checkbox checked={text.align} onChange={setAligning}>
        Align the traces first
      </Checkbox>
      {text.align && (
        <>
          {rangeRow('alignWindow', 'On samples')}
          {numberRow('referenceTrace', 'Of trace')}
          {numberRow('maxShift', 'Largest shift')}
        </>
      )}
      {further.length > 0 && (
        <p className="small">
          As before, with {further.join('; ')}.{' '}
          <button type="button" onClick={() => edit({ further: { sampleRate } })}>
            Leave that out
          </button>
        </p>
      )}
    </fieldset>
  );
}

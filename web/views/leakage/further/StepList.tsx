import { ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { partsOf, STEP_KINDS, STEP_NAMES, StepError } from '../../../core/statistics/steps.ts';
import type { StepName } from '../../../core/statistics/steps.ts';
import { Fault, Row } from '../../../ui/fields.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { usualStep } from './stepTexts.ts';
import type { Previewed } from './usePreview.ts';

const VALUE_LABELS: Partial<Record<StepName, string[]>> = {
  average: ['Samples'],
  decimate: ['Keep 1 in'],
  lowpass: ['Below'],
  highpass: ['Above'],
  bandpass: ['From', 'To'],
  bandstop: ['From', 'To'],
  notch: ['Around', 'Width'],
  align: ['From sample', 'Until sample', 'Largest shift', 'Match trace'],
  resync: ['Samples a cycle'],
};

const DEFAULTS: Record<string, string> = { Width: 'narrow', 'Match trace': '0' };

interface StepCardProps {
  text: string;
  number: number;
  problem: string | undefined;
  onChange: (text: string) => void;
  onEarlier: () => void;
  onRemove: () => void;
}

function StepCard(props: StepCardProps): ReactNode {
  const { text, number, problem, onChange, onEarlier, onRemove } = props;
  const { name = 'dc' } = partsOf(text);
  // Spaces stay as they are typed.
  const values = text.split(':').slice(1);
  const { title, purpose } = STEP_KINDS[name];
  const labels = VALUE_LABELS[name] ?? [];
  function edit(index: number, typed: string): void {
    const next = labels.map((_, at) =>
      at === index ? typed.replace(/[:;]/g, '') : (values[at] ?? ''),
    );
    onChange([name, ...next].join(':'));
  }
  return (
    <li aria-label={title}>
      <div className="step-title">
        <strong>
          {number}. {title}
        </strong>
        <IconButton
          label={`Move step ${number} earlier`}
          disabled={number === 1}
          onClick={onEarlier}
        >
          <ArrowUp />
        </IconButton>
        <IconButton label={`Remove step ${number}`} onClick={onRemove}>
          <X />
        </IconButton>
      </div>
      <p className="soft small">{purpose}</p>
      {labels.length > 0 && (
        <div className="step-values small">
          {labels.map((label, index) => (
            <Row key={label} label={label}>
              <input
                value={values[index] ?? ''}
                placeholder={DEFAULTS[label]}
                spellCheck={false}
                autoComplete="off"
                aria-invalid={problem !== undefined}
                onChange={({ target }) => edit(index, target.value)}
              />
            </Row>
          ))}
        </div>
      )}
      <Fault>{problem}</Fault>
    </li>
  );
}

interface StepListProps {
  steps: string[];
  previewed: Previewed;
  sampleRate: number | undefined;
  onChange: (steps: string[]) => void;
}

export function StepList({ steps, previewed, sampleRate, onChange }: StepListProps): ReactNode {
  const { plan, problem } = previewed;
  const faulty = problem instanceof StepError ? problem : undefined;

  function add(chosen: string): void {
    const name = STEP_NAMES.find((each) => each === chosen);
    if (!name || !plan) return;
    const rate = sampleRate && sampleRate / plan.preprocessed.spacing;
    onChange([...steps, usualStep(name, plan.tested, rate)]);
  }

  return (
    <fieldset>
      <legend>Steps, in order</legend>
      {steps.length === 0 && <p className="soft small">The traces are tested as they were read.</p>}
      <ol className="step-list">
        {steps.map((text, index) => (
          <StepCard
            key={index}
            {...{ text }}
            number={index + 1}
            problem={faulty?.index === index ? faulty.reason : undefined}
            onChange={(next) => onChange(steps.with(index, next))}
            onEarlier={() => onChange(steps.toSpliced(index, 1).toSpliced(index - 1, 0, text))}
            onRemove={() => onChange(steps.toSpliced(index, 1))}
          />
        ))}
      </ol>
      <select
        aria-label="Add a step"
        value=""
        disabled={!plan}
        onChange={({ target }) => add(target.value)}
      >
        <option value="" disabled>
          Add a step…
        </option>
        {STEP_NAMES.map((name) => (
          <option key={name} value={name}>
            {STEP_KINDS[name].title}
          </option>
        ))}
      </select>
    </fieldset>
  );
}

/** The small parts of a set-up form. */
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { showField, useRefusal } from './refusedFields.ts';

export function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="form-row">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectRowProps {
  label: string;
  value: string | undefined;
  options: readonly (readonly [value: string, text: string])[];
  onChange: (value: string) => void;
}

export function SelectRow({ label, value, options, onChange }: SelectRowProps): ReactNode {
  const known = options.some(([option]) => option === value);
  return (
    <Row label={label}>
      <select
        aria-label={label}
        value={known ? value : ''}
        onChange={({ target }) => onChange(target.value)}
      >
        {!known && (
          <option value="" disabled>
            Choose…
          </option>
        )}
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Row>
  );
}

interface CommittedRowProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Spaces at either end are part of the value. */
  keepsSpaces?: boolean;
  /** Valid text takes effect as it is typed, for a view whose work is quick. */
  live?: boolean;
  /** What is wrong with the text, if anything. */
  check?: (text: string) => string | undefined;
  onCommit: (text: string) => void;
}

/** Text that takes effect on Enter or on leaving it, since each change starts long work. */
export function CommittedRow(props: CommittedRowProps): ReactNode {
  const { label, value, placeholder, keepsSpaces, live, check, onCommit } = props;
  const [typed, setTyped] = useState<string>();
  const text = keepsSpaces ? typed : typed?.trim();
  const problem = text === undefined ? undefined : check?.(text);
  const id = useId();
  useRefusal(Boolean(problem), {
    label,
    show: () => showField(id),
    discard: () => setTyped(undefined),
  });
  function commit(): void {
    if (text === undefined || problem) return;
    setTyped(undefined);
    if (text !== value) onCommit(text);
  }
  function type(entered: string): void {
    const applies = live && !check?.(entered);
    setTyped(applies ? undefined : entered);
    if (applies) onCommit(entered);
  }
  return (
    <>
      <Row label={label}>
        <input
          id={id}
          value={typed ?? value}
          placeholder={placeholder}
          spellCheck={false}
          autoComplete="off"
          aria-invalid={Boolean(problem)}
          onChange={({ target }) => type(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
        />
      </Row>
      <Fault>{problem}</Fault>
    </>
  );
}

export function Fault({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <p className="problem" role="alert">
        {children}
      </p>
    )
  );
}

/** Something that must be settled before the run, beside the controls that settle it. */
export function Question({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <p className="question-note" role="alert">
        {children}
      </p>
    )
  );
}

/** The editor's fields. Each edits the draft at a path, and shows the findings at that path. */
import { groups } from 'd3-array';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { fieldId, useEditing } from './editing.ts';
import { valueAt } from './edits.ts';
import type { Path } from './edits.ts';
import { isAt, isBlank } from './findings.ts';
import type { Finding } from './findings.ts';

export function toneOf(finding: Finding): string {
  if (isBlank(finding)) return 'soft small';
  return finding.isAdvice ? 'advice small' : 'problem';
}

export function wordsOf(finding: Finding): string {
  if (isBlank(finding)) return 'Still to fill in.';
  return `${finding.isAdvice ? 'Advice: ' : ''}${finding.message.replace(/\.$/, '')}.`;
}

/** With `deep`, also those of the parts of the value. */
export function Findings({ path, deep }: { path: Path; deep?: boolean }): ReactNode {
  const { findings, set } = useEditing();
  return (
    <div id={`${fieldId(path)}-findings`} className="editor-findings" aria-live="polite">
      {findings
        .filter((finding) => isAt(finding, path, deep))
        .map((finding, index) => (
          <p key={index} className={toneOf(finding)}>
            {wordsOf(finding)}{' '}
            {finding.keys?.map((key) => (
              <button
                key={key}
                type="button"
                onClick={() => set([...(finding.path as Path), key], undefined)}
              >
                Remove “{key.slice(0, 20)}”
              </button>
            ))}
          </p>
        ))}
    </div>
  );
}

export interface FieldProps {
  path: Path;
  label: string;
  /** How to fill it in. */
  help?: string | undefined;
  /** In a list, the label is for screen readers only. */
  hidesLabel?: boolean;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function Field(
  props: FieldProps & { children: (control: ControlProps) => ReactNode },
): ReactNode {
  const { path, label, help, hidesLabel, children } = props;
  const id = fieldId(path);
  const isInvalid = useEditing().findings.some(
    (finding) => isAt(finding, path, true) && toneOf(finding) === 'problem',
  );
  return (
    <div className="editor-field">
      <label htmlFor={id} className={hidesLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {help && (
        <p id={`${id}-help`} className="soft small">
          {help}
        </p>
      )}
      {children({
        id,
        'aria-invalid': isInvalid,
        'aria-describedby': `${help ? `${id}-help ` : ''}${id}-findings`,
      })}
      <Findings path={path} deep />
    </div>
  );
}

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);

interface TextFieldProps extends FieldProps {
  rows?: number;
  /** When it is empty, the lesson has no such field. */
  optional?: boolean;
  onFocus?: () => void;
}

export function TextField({ rows, optional, onFocus, ...field }: TextFieldProps): ReactNode {
  const { draft, set } = useEditing();
  const shared = {
    value: asText(valueAt(draft, field.path)),
    onFocus,
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      set(field.path, optional && !value.trim() ? undefined : value, 'typed'),
  };
  return (
    <Field {...field}>
      {(control) =>
        rows ? (
          <textarea {...control} {...shared} rows={rows} />
        ) : (
          <input {...control} {...shared} autoComplete="off" />
        )
      }
    </Field>
  );
}

/** Text that is no number is kept as typed, so that the checks can say so, or it can be a `{name}`. */
function numberIn(text: string): unknown {
  const plain = text.trim().replace(/(?<=^[1-9]\d{0,2}([, ]\d{3})*)[, ](?=\d{3}(?!\d))/g, '');
  if (plain === '') return undefined;
  return /^-?\d+(\.\d*)?$|^-?\.\d+$/.test(plain) ? Number(plain) : text.trim();
}

function itemsIn(text: string): unknown[] | undefined {
  const items = text.split(/[,;\s]+/).filter(Boolean);
  return items.length > 0 ? items.map(numberIn) : undefined;
}

interface NumberFieldProps extends FieldProps {
  placeholder?: string | undefined;
  /** Several values, with commas between them. `empty` is the value of none. */
  list?: { empty?: [] };
}

export function NumberField({ placeholder, list, ...field }: NumberFieldProps): ReactNode {
  const { draft, set } = useEditing();
  const value = valueAt(draft, field.path);
  const read = (text: string): unknown => (list ? (itemsIn(text) ?? list.empty) : numberIn(text));
  // “1.” stays on screen for as long as it means the stored value.
  const [typed, setTyped] = useState('');
  const written = Array.isArray(value) ? value.map(asText).join(', ') : asText(value);
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          autoComplete="off"
          placeholder={placeholder}
          value={JSON.stringify(read(typed)) === JSON.stringify(value) ? typed : written}
          onChange={({ target }) => {
            setTyped(target.value);
            set(field.path, read(target.value), 'typed');
          }}
        />
      )}
    </Field>
  );
}

export interface Option {
  value: string;
  text: string;
  group?: string;
}

export function Options({ options }: { options: readonly Option[] }): ReactNode {
  return groups(options, ({ group }) => group ?? '').map(([group, members]) => {
    const items = members.map(({ value, text }) => (
      <option key={value} value={value}>
        {text}
      </option>
    ));
    return group ? (
      <optgroup key={group} label={group}>
        {items}
      </optgroup>
    ) : (
      items
    );
  });
}

interface SelectFieldProps extends FieldProps {
  options: readonly Option[];
  /** What it shows while the draft has no value. */
  fallback?: string | undefined;
  onChange?: (value: string) => void;
}

export function SelectField({
  options,
  fallback,
  onChange,
  ...field
}: SelectFieldProps): ReactNode {
  const { draft, set } = useEditing();
  const value = asText(valueAt(draft, field.path) ?? fallback);
  const choose = onChange ?? ((chosen: string) => set(field.path, chosen || undefined));
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => choose(target.value)}>
          {!options.some((option) => option.value === value) && (
            <option value={value} disabled>
              {value || 'Choose…'}
            </option>
          )}
          <Options options={options} />
        </select>
      )}
    </Field>
  );
}

interface CheckboxFieldProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckboxField({ label, checked, onChange }: CheckboxFieldProps): ReactNode {
  return (
    <Checkbox className="editor-tick" checked={checked} onChange={onChange}>
      {label}
    </Checkbox>
  );
}

interface ListFieldProps extends FieldProps {
  /** One item, such as “hint”. */
  noun: string;
  blank: unknown;
  /** The fields of one item. */
  children?: (path: Path, label: string) => ReactNode;
  /** The lesson has no such field once its last item is removed. */
  optional?: boolean;
  /** The number of items cannot be changed. */
  isFixed?: boolean;
}

function textItem(path: Path, label: string): ReactNode {
  return <TextField path={path} label={label} hidesLabel />;
}

export function ListField(props: ListFieldProps): ReactNode {
  const { path, label, help, noun, blank, optional, isFixed, children = textItem } = props;
  const { draft, set } = useEditing();
  const value = valueAt(draft, path);
  const items: unknown[] = Array.isArray(value) ? value : [];
  const remove = (index: number): void =>
    set(optional && items.length === 1 ? path : [...path, index], undefined);
  function add(): void {
    const added = [...path, items.length];
    set(added, blank);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`:is(input, select)[id^="${fieldId(added)}"]`)?.focus(),
    );
  }
  return (
    <fieldset id={fieldId(path)} className="editor-field" tabIndex={-1}>
      <legend>{label}</legend>
      {help && <p className="soft small">{help}</p>}
      {items.map((_, index) => (
        <div key={index} className="editor-item">
          <div>
            {children(
              [...path, index],
              `${noun.replace(/^./, (first) => first.toUpperCase())} ${index + 1}`,
            )}
          </div>
          {!isFixed && (
            <IconButton label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)}>
              <X />
            </IconButton>
          )}
        </div>
      ))}
      <Findings path={path} />
      {!isFixed && (
        <button type="button" onClick={add}>
          <Plus /> Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </button>
      )}
    </fieldset>
  );
}

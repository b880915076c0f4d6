import type { ReactNode } from 'react';
import { GROUPING_TITLES } from '../../../core/statistics/by-value/captions.ts';
import {
  GROUPINGS,
  OPERAND_BYTES,
  OPERAND_NAMES,
} from '../../../core/statistics/by-value/question.ts';
import type { GroupingName, OperandName } from '../../../core/statistics/by-value/question.ts';
import { capitalised } from '../../../core/text/capitalised.ts';
import type { Inputs } from '../../../core/trace-files/inputs/inputs.ts';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { Row, SelectRow } from '../../../ui/fields.tsx';
import { byteRangeText } from '../studies/InputChoices.tsx';
import { groupingOf, operandTextOf, usualBytes } from './choices.ts';
import type { LeaksForm, OperandText } from './choices.ts';

interface ChoicesProps {
  form: LeaksForm;
  inputs: Inputs;
  edit: (changes: Partial<LeaksForm>) => void;
}

const SNR =
  'The signal-to-noise ratio (SNR) is the variance of the groups’ means over the variance within them.';
const WEIGHT = 'A Hamming weight is the number of bits that are 1.';
const EXPLANATIONS: Record<GroupingName, string> = {
  value: `The traces are grouped by a byte’s value. ${SNR}`,
  'byte-weight': `${WEIGHT} ${SNR}`,
  weight: `${WEIGHT} ${SNR}`,
  bit: 'The traces in which a bit is 1 are compared with those in which it is 0.',
  equals:
    'The traces with this value are compared with all the others. Give one byte, or all of them.',
  'high-weight': 'The traces in which most bits are 1 are compared with those in which most are 0.',
};

const PLAIN = { spellCheck: false, autoComplete: 'off' };

export function TestChoices({ form, inputs, edit }: ChoicesProps): ReactNode {
  const by = groupingOf(form);
  const textRow = (
    field: 'bytes' | 'bit' | 'equals',
    label: string,
    placeholder: string,
  ): ReactNode => (
    <Row label={label}>
      <input
        {...PLAIN}
        placeholder={placeholder}
        value={form[field]}
        onChange={({ target }) => edit({ [field]: target.value })}
      />
    </Row>
  );
  return (
    <fieldset>
      <legend>Test</legend>
      {textRow('bytes', 'Bytes', byteRangeText(usualBytes(form, inputs)))}
      <SelectRow
        label="Statistic"
        value={by}
        options={GROUPINGS.map((each) => [each, GROUPING_TITLES[each]])}
        onChange={(next) => edit({ by: next as GroupingName })}
      />
      {by === 'bit' && textRow('bit', 'Bit', 'each')}
      {by === 'equals' && textRow('equals', 'Value in hex', '00')}
      <p className="soft small">{EXPLANATIONS[by]}</p>
    </fieldset>
  );
}

/** Where the key, the counter and the nonce come from. */
export function OperandChoices({ form, inputs, edit }: ChoicesProps): ReactNode {
  function row(name: OperandName): ReactNode {
    const title = capitalised(name);
    const { from, text } = operandTextOf(form, name, inputs);
    const set = (operand: OperandText): void => edit({ [name]: operand });
    const typed = name === 'counter' ? 'a number' : `${OPERAND_BYTES[name]} bytes in hex`;
    return (
      <div key={name} className="form-row">
        <span>{title}</span>
        <div className="operand">
          <select
            aria-label={`${title}, taken from`}
            value={from}
            onChange={({ target }) => set({ from: target.value as OperandText['from'], text: '' })}
          >
            <option value="inputs">From byte</option>
            <option value="typed">Typed</option>
          </select>
          <input
            {...PLAIN}
            aria-label={from === 'typed' ? title : `${title}, first byte`}
            placeholder={from === 'typed' ? typed : ''}
            value={text}
            onChange={({ target }) => set({ from, text: target.value })}
          />
        </div>
      </div>
    );
  }
  return (
    <fieldset>
      <legend>The word is computed from</legend>
      {OPERAND_NAMES.map(row)}
      {operandTextOf(form, 'key', inputs).from === 'typed' && (
        <Checkbox checked={form.recordsKey} onChange={(checked) => edit({ recordsKey: checked })}>
          Store and report the key too
        </Checkbox>
      )}
    </fieldset>
  );
}

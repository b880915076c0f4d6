import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DraftStep } from '../../../core/lessons/draft.ts';
import { parseAddress, useAddress } from '../../../ui/address.ts';
import type { Address } from '../../../ui/address.ts';
import { DEFAULT_POSITIONS } from '../sweep.ts';
import { useEditing } from './editing.ts';
import { Findings, NumberField, SelectField } from './fields.tsx';

const NAMES: Record<string, string> = {
  at: 'The view’s position',
  cycle: 'The clock cycle',
  bytes: 'The length of the message',
};
const NOT_SWEPT = ['v', 'present', 'embed', 'hide', 'ask'];

/** The whole numbers in an address, the view's own position first. */
function numbersIn({ path, query }: Address): Record<string, number> {
  const given = Object.entries(query)
    .filter(([name, value]) => /^\d{1,9}$/.test(value) && !NOT_SWEPT.includes(name))
    .map(([name, value]) => [name, Number(value)] as const);
  return { ...DEFAULT_POSITIONS[path.split('/')[1] ?? ''], ...Object.fromEntries(given) };
}

export function startingSweep({ view }: DraftStep): DraftStep['sweep'] {
  const [[param, first] = ['at', 0]] = Object.entries(numbersIn(parseAddress(view)));
  return { param, values: [first, first + 1] };
}

export function SweepForm({ sweep }: { sweep: NonNullable<DraftStep['sweep']> }): ReactNode {
  const { index, set } = useEditing();
  const path = ['steps', index, 'sweep'];
  const shown = JSON.parse(useAddress((address) => JSON.stringify(numbersIn(address)))) as Record<
    string,
    number
  >;
  const value = shown[sweep.param];
  const options = [...new Set([sweep.param, ...Object.keys(shown)])].map((name) => ({
    value: name,
    text: NAMES[name] ? `${NAMES[name]} (${name})` : name,
  }));
  const withShown = [...sweep.values, value].toSorted((one, other) => Number(one) - Number(other));
  return (
    <div className="editor-part">
      <SelectField path={[...path, 'param']} label="What each click changes" options={options} />
      <NumberField
        path={[...path, 'values']}
        label="Values"
        help="Rising whole numbers, with commas between them. Next visits each before it leaves the step."
        list={{ empty: [] }}
      />
      {value !== undefined && !sweep.values.includes(value) && (
        <button type="button" onClick={() => set([...path, 'values'], withShown)}>
          <Plus /> Add {value}, which the preview shows
        </button>
      )}
      <Findings path={path} />
    </div>
  );
}

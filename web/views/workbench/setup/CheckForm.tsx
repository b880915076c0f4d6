import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { readText } from '../../../core/text/hex.ts';
import type { Bench } from '../../../core/workbench/bench.ts';
import { selectedWidth, valueBytes } from '../../../core/workbench/ports.ts';
import type { Port } from '../../../core/workbench/ports.ts';
import { proposeFields } from '../../../core/workbench/proposePorts.ts';
import { REFERENCES } from '../../../core/workbench/referenceList.ts';
import { CommittedRow, SelectRow } from '../../../ui/fields.tsx';
import type { FormProps } from './form.ts';

const ORDERS = [
  ['high', 'First byte highest'],
  ['low', 'First byte lowest'],
  ['words', 'First 32-bit word highest'],
] as const;

type Vector = Bench['vectors'][number];
/** `values` are the bench file's inputs and outputs, each with the width of one share. */
type ValuesProps = FormProps & { values: Port[] };

function ReferenceForm({ bench: { reference }, change, values }: ValuesProps): ReactNode {
  const chosen = REFERENCES.find(({ name }) => name === reference?.cipher);
  function choose(cipher: string): void {
    const found = REFERENCES.find(({ name }) => name === cipher);
    change({
      reference: found && {
        cipher,
        order: reference?.order ?? 'high',
        fields: proposeFields(found, values),
      },
    });
  }
  return (
    <>
      <SelectRow
        label="Reference"
        value={chosen?.name ?? 'none'}
        options={[['none', 'None'], ...REFERENCES.map(({ name, title }) => [name, title] as const)]}
        onChange={choose}
      />
      {reference && chosen && (
        <>
          <SelectRow
            label="Byte order"
            value={reference.order}
            options={ORDERS}
            onChange={(order) => change({ reference: { ...reference, order } })}
          />
          {chosen.fields.map(({ name, bits, optional }) => (
            <SelectRow
              key={name}
              label={`Its ${name}`}
              value={reference.fields[name] ?? (optional ? '0' : undefined)}
              options={[
                ...values
                  .filter(({ isInput, width }) => width === bits && isInput === (name !== 'output'))
                  .map((value) => [value.name, value.name] as const),
                ...(optional ? [['0', 'Always zero'] as const] : []),
              ]}
              onChange={(value) =>
                change({
                  reference: {
                    ...reference,
                    fields: { ...reference.fields, [name]: value === '0' ? undefined : value },
                  },
                })
              }
            />
          ))}
        </>
      )}
    </>
  );
}

function VectorsForm({ bench: { vectors }, change, values }: ValuesProps): ReactNode {
  /** With a value for each input that there is now, and for no other. */
  function vectorOf(given: Partial<Vector>, changed?: Port, text = ''): Vector {
    const side = (key: keyof Vector): Record<string, string> =>
      Object.fromEntries(
        values
          .filter(({ isInput }) => isInput === (key === 'inputs'))
          .map((value) => [
            value.name,
            value === changed ? text : (given[key]?.[value.name] ?? '0'),
          ]),
      );
    return { inputs: side('inputs'), outputs: side('outputs') };
  }
  return (
    <>
      {vectors.map((vector, place) => (
        <div key={place} className="vector" role="group" aria-label={`Vector ${place + 1}`}>
          <p>
            <strong>Vector {place + 1}</strong>{' '}
            <span className="soft small">in hex, highest digit first</span>
            <button
              type="button"
              className="icon quiet"
              aria-label={`Remove vector ${place + 1}`}
              onClick={() => change({ vectors: vectors.toSpliced(place, 1) })}
            >
              <X />
            </button>
          </p>
          {values.map((value) => (
            <CommittedRow
              key={`${value.isInput} ${value.name}`}
              label={value.isInput ? value.name : `gives ${value.name}`}
              value={vector[value.isInput ? 'inputs' : 'outputs'][value.name] ?? ''}
              check={(text) => readText('value', () => valueBytes(text, value.width)).problem}
              onCommit={(text) =>
                change({ vectors: vectors.with(place, vectorOf(vector, value, text)) })
              }
            />
          ))}
        </div>
      ))}
      <button type="button" onClick={() => change({ vectors: [...vectors, vectorOf({})] })}>
        <Plus /> Add a test vector
      </button>
    </>
  );
}

export function CheckForm({ ports, ...form }: FormProps & { ports: readonly Port[] }): ReactNode {
  const values = (['inputs', 'outputs'] as const).flatMap((key) =>
    Object.entries(form.bench[key]).map(([name, [first = '']]) => ({
      name,
      isInput: key === 'inputs',
      width: selectedWidth(first, ports),
    })),
  );
  return (
    <fieldset>
      <legend>What it should give</legend>
      <ReferenceForm {...form} values={values} />
      <VectorsForm {...form} values={values} />
    </fieldset>
  );
}

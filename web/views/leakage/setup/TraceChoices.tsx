import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Inspection, RawLayout } from '../../../core/trace-files/capture.ts';
import type { ElementType } from '../../../core/trace-files/container.ts';
import { reviseSpec } from '../session/draft.ts';
import type { Draft } from '../session/store.ts';
import { typeName } from '../../../core/statistics/captions.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { CommittedRow, SelectRow } from '../../../ui/fields.tsx';

const WIDE_TYPES = ['i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'f16', 'f32', 'f64'] as const;
const numpyCode = (type: ElementType): string => `${type[0]}${Number(type.slice(1)) / 8}`;
const RAW_TYPES = [
  ['int8', 'int8'],
  ['uint8', 'uint8'],
  ...WIDE_TYPES.map((type) => [`<${numpyCode(type)}`, typeName(type)] as const),
  ...WIDE_TYPES.map((type) => [`>${numpyCode(type)}`, `${typeName(type)}, big-endian`] as const),
] as const;

function RawChoices({ raw }: { raw: RawLayout | undefined }): ReactNode {
  const [layout, setLayout] = useState(raw ?? { dtype: '<i2', samples: 0, offset: 0 });
  function revise(changes: Partial<RawLayout>): void {
    const revised = { ...layout, ...changes };
    setLayout(revised);
    if (revised.samples > 0) reviseSpec({ raw: revised, dataset: undefined });
  }
  const numberOf = (text: string): number =>
    /^\d[\d,]*$/.test(text) ? Number(text.replaceAll(',', '')) : NaN;
  const atLeast = (least: number) => (text: string) =>
    numberOf(text) >= least ? undefined : `This needs a whole number, ${least} or more.`;
  return (
    <>
      <SelectRow
        label="Type"
        value={layout.dtype}
        options={RAW_TYPES}
        onChange={(dtype) => revise({ dtype })}
      />
      <CommittedRow
        label="Trace length"
        value={String(layout.samples || '')}
        placeholder="samples in each trace"
        check={atLeast(1)}
        onCommit={(text) => revise({ samples: numberOf(text) })}
      />
      <CommittedRow
        label="Bytes to skip"
        value={String(layout.offset)}
        check={atLeast(0)}
        onCommit={(text) => revise({ offset: numberOf(text) })}
      />
    </>
  );
}

function shapeText({ rows, columns, type }: Inspection['datasets'][number]): string {
  return `${formatNumber(rows)} × ${formatNumber(columns)} ${typeName(type)}`;
}

/** Which numbers of the files are the traces. */
export function TraceChoices({ draft }: { draft: Draft }): ReactNode {
  const { inspection, spec: chosen } = draft;
  const { question, datasets = [], format, spec = chosen } = inspection ?? {};
  const [wantsRaw, setWantsRaw] = useState(false);
  const isRaw = wantsRaw || chosen.raw !== undefined || question?.about === 'raw';
  const transpose =
    chosen.transpose ?? (question?.about === 'orientation' ? undefined : (spec.transpose ?? false));
  return (
    <fieldset>
      <legend>Traces</legend>
      <SelectRow
        label="Read as"
        value={isRaw ? 'raw' : 'detected'}
        options={[
          ['detected', isRaw || !format ? 'Whatever is detected' : format],
          ['raw', 'Raw binary'],
        ]}
        onChange={(way) => {
          setWantsRaw(way === 'raw');
          if (chosen.raw) reviseSpec({ raw: undefined, dataset: undefined });
        }}
      />
      {isRaw && <RawChoices raw={chosen.raw} />}
      {datasets.length > 1 && spec.classes?.kind !== 'datasets' && (
        <SelectRow
          label="Dataset"
          value={chosen.dataset ?? spec.dataset}
          options={datasets.map((each) => [each.name, `${each.name} (${shapeText(each)})`])}
          onChange={(dataset) => reviseSpec({ dataset })}
        />
      )}
      <SelectRow
        label="Each trace is"
        value={transpose === undefined ? undefined : transpose ? 'column' : 'row'}
        options={[
          ['row', 'a row'],
          ['column', 'a column'],
        ]}
        onChange={(way) => reviseSpec({ transpose: way === 'column' })}
      />
    </fieldset>
  );
}

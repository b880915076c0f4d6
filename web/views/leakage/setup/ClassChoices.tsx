import { ArrowLeftRight, Tag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CaptureSpec, ClassSource, Inspection } from '../../../core/trace-files/capture.ts';
import { reviseSpec } from '../session/draft.ts';
import { selectFiles } from '../session/fileSelection.ts';
import { mayBeTraces } from '../../../core/trace-files/manifest.ts';
import type { Draft } from '../session/store.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import { CommittedRow, SelectRow } from '../../../ui/fields.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';

function keyOf(source: ClassSource): string {
  if (source.kind === 'labels') return `labels ${source.file.path}`;
  if (source.kind === 'field') return `field ${source.name}`;
  return source.kind === 'alternate' ? `alternate ${source.first}` : source.kind;
}

function traceFilesOf({ manifest }: Inspection): string[] {
  return manifest.files.filter(mayBeTraces).map(({ path }) => path);
}

function sourcesOf(
  inspection: Inspection,
  current: ClassSource | undefined,
): [ClassSource, string][] {
  const { labelFiles, fields, datasets } = inspection;
  const files = traceFilesOf(inspection);
  const sources = new Map<string, [ClassSource, string]>();
  const offer = (source: ClassSource, text: string): unknown =>
    sources.set(keyOf(source), [source, text]);

  if (current?.kind === 'labels') offer(current, `File ${current.file.path}`);
  if (current?.kind === 'field') offer(current, `Field ${current.name}`);
  for (const file of labelFiles) offer({ kind: 'labels', file }, `File ${file.path}`);
  for (const { name, count } of fields)
    offer({ kind: 'field', name }, `Field ${name} (${formatNumber(count)})`);
  if (files.length > 1) offer({ kind: 'files', fixed: [], random: [] }, 'Two sets of files');
  const [first, second] = datasets;
  if (first && second)
    offer({ kind: 'datasets', fixed: first.name, random: second.name }, 'Two datasets');
  offer({ kind: 'alternate', first: 'fixed' }, 'Alternating, fixed first');
  offer({ kind: 'alternate', first: 'random' }, 'Alternating, random first');
  offer({ kind: 'none' }, 'There are no classes');
  return [...sources.values()];
}

function FixedFiles({ paths, spec }: { paths: string[]; spec: CaptureSpec }): ReactNode {
  const [last, setLast] = useState('');
  // The text is removed once a swap or an edit of the table has made it untrue.
  const current = spec.classes?.kind === 'files' && !spec.swap ? spec.classes.fixed : [];
  const [named, fixedNow] = [new Set(selectFiles(paths, last).chosen), new Set(current)];
  const typed = paths.every((path) => named.has(path) === fixedNow.has(path)) ? last : '';
  return (
    <>
      <CommittedRow
        label="Fixed files"
        value={typed}
        placeholder="first 50, or 1-50, or *_fix*"
        check={(text) => selectFiles(paths, text).problem}
        onCommit={(text) => {
          setLast(text);
          const fixed = new Set(selectFiles(paths, text).chosen);
          const random = fixed.size > 0 ? paths.filter((path) => !fixed.has(path)) : [];
          reviseSpec({ classes: { kind: 'files', fixed: [...fixed], random }, swap: false });
        }}
      />
      <p className="soft small">
        Type a range of the numbers in their names, “even”, “odd” or a pattern. The rest are random.
      </p>
    </>
  );
}

/** Which traces are fixed, and which random. */
export function ClassChoices({ draft }: { draft: Draft }): ReactNode {
  const [naming, setNaming] = useState(false);
  const { inspection, spec } = draft;
  if (!inspection) return null;
  const { datasets, labelFields = [] } = inspection;
  const source = spec.classes ?? inspection.spec.classes;
  const sources = sourcesOf(inspection, source);

  return (
    <fieldset>
      <legend>Classes</legend>
      <SelectRow
        label="Taken from"
        value={naming ? 'named' : source && keyOf(source)}
        options={[
          ...sources.map(([each, text]) => [keyOf(each), text] as const),
          ['named', 'Another field…'],
          ...(spec.classes ? [['detected', 'Whatever is detected'] as const] : []),
        ]}
        onChange={(key) => {
          setNaming(key === 'named');
          const [classes] = sources.find(([each]) => keyOf(each) === key) ?? [];
          if (key !== 'named') reviseSpec({ classes });
        }}
      />
      {naming && (
        <CommittedRow
          label="Field"
          value={source?.kind === 'field' ? source.name : ''}
          placeholder="data:0, or metadata:plaintext"
          onCommit={(name) => reviseSpec({ classes: { kind: 'field', name } })}
        />
      )}
      {source?.kind === 'labels' && labelFields.length > 1 && (
        <SelectRow
          label="Column"
          value={source.field}
          options={labelFields.map((name) => [name, name])}
          onChange={(field) => reviseSpec({ classes: { ...source, field } })}
        />
      )}
      {source?.kind === 'files' && <FixedFiles paths={traceFilesOf(inspection)} spec={spec} />}
      {source?.kind === 'datasets' &&
        (['fixed', 'random'] as const).map((side) => (
          <SelectRow
            key={side}
            label={side === 'fixed' ? 'Fixed' : 'Random'}
            value={source[side]}
            options={datasets.map(({ name }) => [name, name])}
            onChange={(name) => reviseSpec({ classes: { ...source, [side]: name } })}
          />
        ))}
      <div className="button-row">
        <FileButton
          picks="file"
          onFiles={([file]) => {
            setNaming(false);
            if (file) reviseSpec({ classes: { kind: 'labels', file } });
          }}
        >
          <Tag /> Label file…
        </FileButton>
        <button
          type="button"
          aria-pressed={spec.swap ?? false}
          disabled={source?.kind === 'none'}
          onClick={() => reviseSpec({ swap: !spec.swap })}
        >
          <ArrowLeftRight /> Swap classes
        </button>
      </div>
    </fieldset>
  );
}

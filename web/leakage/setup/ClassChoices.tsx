import { ArrowLeftRight, Tag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { FileRef } from '../../traces/bytes.ts';
import type { ClassSource, Inspection } from '../../traces/capture.ts';
import { reviseSpec } from '../session/draft.ts';
import type { Draft } from '../session/store.ts';
import { whole } from '../../plots/words.ts';
import { CommittedRow, Question, SelectRow } from '../../ui/fields.tsx';
import { FileButton } from './FileButton.tsx';

const MOST_FILES_LISTED = 8;

function keyOf(source: ClassSource): string {
  if (source.kind === 'labels') return `labels ${source.file.path}`;
  if (source.kind === 'field') return `field ${source.name}`;
  return source.kind === 'alternate' ? `alternate ${source.first}` : source.kind;
}

function traceFilesOf({ spec, labelFiles }: Inspection): FileRef[] {
  const labels = new Set(labelFiles.map(({ path }) => path));
  return spec.files.filter(({ path }) => !labels.has(path));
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
    offer({ kind: 'field', name }, `Field ${name} (${whole(count)})`);
  if (files.length > 1) {
    const fixed = files.slice(0, files.length / 2).map(({ path }) => path);
    offer({ kind: 'files', fixed }, 'Two sets of files');
  }
  const [first, second] = datasets;
  if (first && second)
    offer({ kind: 'datasets', fixed: first.name, random: second.name }, 'Two datasets');
  offer({ kind: 'alternate', first: 'fixed' }, 'Alternating, fixed first');
  offer({ kind: 'alternate', first: 'random' }, 'Alternating, random first');
  return [...sources.values()];
}

function FixedFiles({ files, fixed }: { files: FileRef[]; fixed: string[] }): ReactNode {
  const [pattern, setPattern] = useState('');
  const paths = files.map(({ path }) => path);
  const choose = (chosen: string[]): void =>
    reviseSpec({ classes: { kind: 'files', fixed: chosen } });
  if (paths.length > MOST_FILES_LISTED) {
    return (
      <CommittedRow
        label="Fixed files"
        value={pattern}
        placeholder={`${whole(fixed.length)} of ${whole(paths.length)}; type part of their names`}
        onCommit={(text) => {
          setPattern(text);
          choose(paths.filter((path) => path.toLowerCase().includes(text.toLowerCase())));
        }}
      />
    );
  }
  return paths.map((path) => (
    <label key={path} className="tick">
      <input
        type="checkbox"
        checked={fixed.includes(path)}
        onChange={({ target }) =>
          choose(target.checked ? [...fixed, path] : fixed.filter((each) => each !== path))
        }
      />
      {path} is fixed
    </label>
  ));
}

/** Which traces are fixed, and which random. */
export function ClassChoices({ draft }: { draft: Draft }): ReactNode {
  const [naming, setNaming] = useState(false);
  const { inspection, spec } = draft;
  if (!inspection) return null;
  const { question, datasets, labelFields = [] } = inspection;
  const source = spec.classes ?? inspection.spec.classes;
  const sources = sourcesOf(inspection, source);

  return (
    <fieldset>
      <legend>Classes</legend>
      <Question>{question?.about === 'classes' ? question.text : undefined}</Question>
      <SelectRow
        label="Taken from"
        value={naming ? 'named' : source && keyOf(source)}
        options={[
          ...sources.map(([each, text]) => [keyOf(each), text] as const),
          ['named', 'Another field…'],
        ]}
        onChange={(key) => {
          setNaming(key === 'named');
          const [classes] = sources.find(([each]) => keyOf(each) === key) ?? [];
          if (classes) reviseSpec({ classes });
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
      {source?.kind === 'files' && (
        <FixedFiles files={traceFilesOf(inspection)} fixed={source.fixed} />
      )}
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
          onClick={() => reviseSpec({ swap: !spec.swap })}
        >
          <ArrowLeftRight /> Swap classes
        </button>
      </div>
    </fieldset>
  );
}

import { ChevronDown, ChevronRight, TriangleAlert, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { CaptureSpec, Inspection } from '../../../core/trace-files/capture.ts';
import { mayBeTraces, type ManifestFile } from '../../../core/trace-files/manifest.ts';
import { groupedBy, patternOf } from '../../../core/trace-files/numbering.ts';
import { commonFolder } from '../../../core/trace-files/paths.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { once } from '../../../ui/doubleClick.ts';
import { reviseSpec } from '../session/draft.ts';
import { withClass, withEdits, withoutFiles, withRole } from '../session/manifestEdits.ts';

/** A series of more files than this has one row, which opens. */
const MOST_LISTED = 3;
const ROWS_AT_ONCE = 100;
const ROLES = { traces: 'Traces', labels: 'Labels', unused: 'Not used' } as const;
const CLASSES = { fixed: 'Fixed', random: 'Random' } as const;

interface Context {
  spec: CaptureSpec;
  inspection: Inspection;
  /** How many files, and how many of the table's rows, may be traces. */
  traceFiles: number;
  traceRows: number;
  /** The folder that all the files are in, which the rows leave out. */
  folder: string;
}

/** Files of one series and one role, and of one class where whole files are the classes. */
function groupsOf({ manifest, spec }: Inspection): ManifestFile[][] {
  const byClass = spec.classes?.kind === 'files';
  const groups = groupedBy(manifest.files, (file) =>
    [patternOf(file.path), file.role, byClass && file.class, file.faulty].join('\n'),
  );
  return [...groups.values()].flatMap((files) =>
    files.length > MOST_LISTED ? [files] : files.map((file) => [file]),
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: string | undefined;
  /** What shows while the value is none of the options. */
  otherwise: string;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value = '', otherwise, onChange } = props;
  const known = value in options;
  return (
    <select
      aria-label={label}
      value={known ? value : ''}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {!known && (
        <option value="" disabled>
          {otherwise}
        </option>
      )}
      {Object.entries<string>(options).map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface RowProps {
  name: string;
  files: ManifestFile[];
  context: Context;
  inGroup?: boolean;
  children: ReactNode;
}

function Row({ name, files, context, inGroup = false, children }: RowProps): ReactNode {
  const { spec, inspection, traceFiles, traceRows } = context;
  const [first] = files;
  if (!first) return null;
  const side = files.every((file) => file.class === first.class)
    ? first.class
    : first.class && 'both';
  const count = files.reduce((sum, file) => sum + (file.count ?? 0), 0);
  const unknown = spec.classes?.kind === 'none' ? 'No classes' : 'Class not known';
  const classText = side === undefined ? unknown : 'Both classes';
  return (
    <tr
      className={[inGroup && 'in-group', first.role === 'unused' && 'soft']
        .filter(Boolean)
        .join(' ')}
    >
      <th scope="row">
        {first.faulty && <TriangleAlert className="faulty" role="img" aria-label="At fault:" />}
        {children}
      </th>
      <td>
        <Choice
          label={`Role of ${name}`}
          options={ROLES}
          value={first.role}
          otherwise="Use not known"
          onChange={(role) => reviseSpec(withRole(spec, inspection, files, role))}
        />
      </td>
      <td>
        {mayBeTraces(first) && files.length < traceFiles ? (
          <Choice
            label={`Class of ${name}`}
            options={CLASSES}
            value={side}
            otherwise={classText}
            onChange={(chosen) =>
              reviseSpec(withClass(inspection, files, chosen, !inGroup && traceRows === 2))
            }
          />
        ) : (
          first.role === 'traces' && classText
        )}
      </td>
      <td className="count">
        {count > 0 && counted(count, first.role === 'labels' ? 'label' : 'trace')}
      </td>
      <td>
        <button
          type="button"
          className="icon quiet"
          aria-label={`Remove ${name}`}
          title="Remove"
          onClick={once(() => reviseSpec(withoutFiles(spec, inspection, files)))}
        >
          <X />
        </button>
      </td>
    </tr>
  );
}

function More({ left, onClick }: { left: number; onClick: () => void }): ReactNode {
  return (
    left > 0 && (
      <tr>
        <td colSpan={5}>
          <button type="button" onClick={onClick}>
            Show {formatNumber(Math.min(left, ROWS_AT_ONCE))} more, of {formatNumber(left)}
          </button>
        </td>
      </tr>
    )
  );
}

function Group({ files, context }: { files: ManifestFile[]; context: Context }): ReactNode {
  const [shown, setShown] = useState(0);
  const fileRow = (file: ManifestFile): ReactNode => (
    <Row
      key={file.path}
      name={file.path}
      files={[file]}
      inGroup={files.length > 1}
      context={context}
    >
      {file.path.slice(context.folder.length)}
    </Row>
  );
  if (files.length === 1) return files.map(fileRow);
  const name = `${files[0]?.path} to ${files.at(-1)?.path.split('/').at(-1)}`;
  return (
    <>
      <Row {...{ name, files, context }}>
        <button
          type="button"
          className="quiet series"
          aria-expanded={shown > 0}
          onClick={() => setShown(shown > 0 ? 0 : ROWS_AT_ONCE)}
        >
          {shown > 0 ? <ChevronDown /> : <ChevronRight />}
          <span>
            {counted(files.length, 'file')}: {name.slice(context.folder.length)}
          </span>
        </button>
      </Row>
      {files.slice(0, shown).map(fileRow)}
      {shown > 0 && (
        <More left={files.length - shown} onClick={() => setShown(shown + ROWS_AT_ONCE)} />
      )}
    </>
  );
}

/** Each file with its role, its class and its count, to be checked and changed before the run. */
export function ManifestTable(
  props: Pick<Context, 'spec' | 'inspection'> & { isStale: boolean },
): ReactNode {
  const { spec, inspection: found, isStale } = props;
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const inspection = useMemo(() => withEdits(spec, found, isStale), [spec, found, isStale]);
  const groups = useMemo(() => groupsOf(inspection), [inspection]);
  const context = {
    ...{ spec, inspection },
    folder: commonFolder(inspection.manifest.files.map(({ path }) => path)),
    traceFiles: inspection.manifest.files.filter(mayBeTraces).length,
    traceRows: groups.filter((files) => files.some(mayBeTraces)).length,
  };
  return (
    <div className="manifest-table">
      <table aria-label="How each file is used">
        <thead>
          <tr>
            <th scope="col" className="files">
              {context.folder ? `Files in ${context.folder}` : 'Files'}
            </th>
            <th scope="col">Used as</th>
            <th scope="col">Class</th>
            <th scope="col" className="count">
              Holds
            </th>
            <th scope="col">
              <span className="visually-hidden">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {groups.slice(0, shown).map((files) => (
            <Group key={files[0]?.path} {...{ files, context }} />
          ))}
          <More left={groups.length - shown} onClick={() => setShown(shown + ROWS_AT_ONCE)} />
        </tbody>
      </table>
    </div>
  );
}

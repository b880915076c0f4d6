import { memo, useCallback } from 'react';
import type { ReactNode } from 'react';
import type { SourceLine } from '../../build/engine/engine.js';
import { useLatest } from '../ui/useLatest.ts';
import { ViewLoadError } from '../ui/ViewBoundary.tsx';

const SOURCES = import.meta.glob<string>('../../hdl/rtl/**/*.sv', {
  query: '?raw',
  import: 'default',
});
const LINES_AROUND = 2;

async function excerpt({
  file,
  line,
}: SourceLine): Promise<SourceLine & { first: number; lines: string[] }> {
  const text = await SOURCES[`../../${file}`]?.().catch(() => undefined);
  if (text === undefined)
    throw new ViewLoadError(`${file} could not be downloaded. Check the connection.`);
  const first = Math.max(1, line - LINES_AROUND);
  return { file, line, first, lines: text.split('\n').slice(first - 1, line + LINES_AROUND) };
}

/** A line of SystemVerilog, marked among its neighbours. */
export const SourceExcerpt = memo(function SourceExcerpt({
  source,
}: {
  source: SourceLine;
}): ReactNode {
  const shown = useLatest(useCallback(() => excerpt(source), [source]));
  if (!shown) return null;
  return (
    <div className="source">
      <p className="soft small">
        {shown.file}, line {shown.line}
      </p>
      <pre tabIndex={0}>
        {shown.lines.map((text, row) => {
          const Line = shown.first + row === shown.line ? 'mark' : 'span';
          return <Line key={row}>{`${String(shown.first + row).padStart(3)} ${text}\n`}</Line>;
        })}
      </pre>
    </div>
  );
});

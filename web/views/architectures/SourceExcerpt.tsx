import { FileCode } from 'lucide-react';
import { memo, useCallback } from 'react';
import type { ReactNode } from 'react';
import type { SourceLine } from '../../../build/engine/engine.js';
import type { Design } from '../../core/design.ts';
import { navigate, parseAddress } from '../../ui/address.ts';
import { designText } from '../../hardware/rtlText.ts';
import { useKeys } from '../../ui/useKeys.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { EditLink } from '../../hardware/EditLink.tsx';

const LINES_AROUND = 2;

async function excerpt(
  design: Design,
  { file, line }: SourceLine,
): Promise<SourceLine & { first: number; lines: string[] }> {
  const text = await designText(design, file);
  const first = Math.max(1, line - LINES_AROUND);
  return { file, line, first, lines: text.split('\n').slice(first - 1, line + LINES_AROUND) };
}

/** A line of SystemVerilog, marked among its neighbours. `href` is its place in the Source view. */
export const SourceExcerpt = memo(function SourceExcerpt({
  design,
  source,
  href,
}: {
  design: Design;
  source: SourceLine;
  href: string;
}): ReactNode {
  const shown = useLatest(useCallback(() => excerpt(design, source), [design, source]));
  // A shortcut, because Tab would pass through the rest of the schematic before it reached the link.
  useKeys({ s: () => navigate(parseAddress(href)) });
  if (!shown) return null;
  return (
    <div className="source">
      <div className="source-caption small">
        <p className="soft">
          {shown.file}, line {shown.line}
        </p>
        <EditLink design={design} file={shown.file} line={shown.line} />
        <a className="button" href={href} aria-keyshortcuts="s">
          <FileCode /> Open the source (S)
        </a>
      </div>
      <pre tabIndex={0}>
        {shown.lines.map((text, row) => {
          const Line = shown.first + row === shown.line ? 'mark' : 'span';
          return <Line key={row}>{`${String(shown.first + row).padStart(3)} ${text}\n`}</Line>;
        })}
      </pre>
    </div>
  );
});

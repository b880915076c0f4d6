import type { ReactNode } from 'react';
import type { Finding } from '../results/findings.ts';
import { hasCurves } from '../saved/consistency.ts';
import { csvParts, pairsCsvParts } from './csv.ts';
import { ExportMenu } from './ExportMenu.tsx';
import type { ExportRow } from './ExportMenu.tsx';
import { jsonParts } from './json.ts';

export function ResultExports({ finding }: { finding: Finding }): ReactNode {
  const { result } = finding;
  const csv = hasCurves(result) ? () => csvParts(finding) : undefined;
  const rows: ExportRow[] = [
    { title: 'This result’s numbers', csv, json: () => jsonParts(finding) },
  ];
  if (result.pairs?.t.length)
    rows.push({ title: 'The t of every pair', table: 'pairs', csv: () => pairsCsvParts(finding) });
  return (
    <ExportMenu
      shown={finding}
      rows={rows}
      command="tvla"
      note="The JSON and the report hold the settings and the file names, but no traces. Drop the JSON here to open it again."
    />
  );
}

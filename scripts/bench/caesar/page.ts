/** The tables of the manual's page on the leakage of Diehl et al.'s ciphers. */
import { readFileSync } from 'node:fs';
import { formatNumber } from '../../../web/core/text/numbers.ts';
import { titleOf } from '../../docs/campaigns.ts';
import { cellOf, formatted, withTable } from '../../docs/tables.ts';
import { inProject } from '../../support/paths.ts';
import { FAMILY, TABLES, trialsOf } from './campaigns.ts';
import { readResults } from './store.ts';
import type { Result } from './store.ts';

export const PAGE = 'docs/results/caesar-leakage.md';

export function cellsOf(result: Result): Record<string, string> {
  const tested = 'refusal' in result ? undefined : result;
  const { cycles, threshold, peaks, leak, phase } = tested ?? {};
  const peak = (order: string): string => (peaks?.[order] ? cellOf(peaks[order]) : '');
  const place = leak ? `Cycle ${formatNumber(leak.cycle)} (${phase}): ${leak.source}` : '';
  return {
    Cycles: cycles ? formatNumber(cycles) : '',
    Threshold: threshold?.toFixed(2) ?? '',
    'Order 1': peak('Order 1'),
    'Order 2': peak('Order 2'),
    'First leak': 'refusal' in result ? `Not recorded: ${result.refusal}` : place,
  };
}

/** The page, with each table written afresh from the saved results. */
export function currentPage(): Promise<string> {
  const rows = FAMILY.flatMap((design) => {
    const results = readResults(design);
    return trialsOf(design, results).flatMap(({ table, campaign }) => {
      const result = results[titleOf(campaign)];
      // A table's heading gives the settings that all its rows share.
      const brief = { design: design.id, ...(!campaign.model && { ports: campaign.ports }) };
      const title = titleOf(table === 'variants' || campaign.seed ? campaign : brief);
      return result
        ? {
            table,
            cells: { Design: 'clips' in result ? `${title} (clipped)` : title, ...cellsOf(result) },
          }
        : [];
    });
  });
  let page = readFileSync(inProject(PAGE), 'utf8');
  for (const name of TABLES) {
    const cells = rows.filter(({ table }) => table === name).map(({ cells }) => cells);
    page = withTable(page, `npm run bench caesar-leakage: ${name}`, cells);
  }
  return formatted(PAGE, page);
}

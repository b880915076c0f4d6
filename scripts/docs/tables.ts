/** The recorded figures of each campaign, and the manual's tables of them. */
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { formatNumber } from '../../web/core/text/numbers.ts';
import { inProject } from '../support/paths.ts';
import { TABLES, titleOf } from './campaigns.ts';
import type { Campaign } from './campaigns.ts';
import type { Figures, Peak } from './figures.ts';

export const PAGE = 'docs/results/simulated-leakage.md';
export const RECORD = 'scripts/docs/figures.json';

/** By each campaign's title. A long campaign has a hash of what it depends on. */
export type Recorded = Record<string, Figures & { hash?: string }>;

export function readRecord(): Recorded {
  return JSON.parse(readFileSync(inProject(RECORD), 'utf8')) as Recorded;
}

/** As `npm run lint` wants that file. */
export async function formatted(file: string, text: string): Promise<string> {
  const filepath = inProject(file);
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

export function cellOf({ t, outcome }: Peak): string {
  if (outcome === 'detected') return `**${t.toFixed(1)}**`;
  return outcome === 'notDetected' ? t.toFixed(1) : `${t.toFixed(1)}, ${outcome}`;
}

/** Each cell under its heading. */
function rowOf(campaign: Campaign, recorded: Recorded): Record<string, string> {
  const title = titleOf(campaign);
  const figures = recorded[title];
  if (!figures) throw new Error(`${title} has no figures. Run \`npm run docs\`.`);
  const { cycles, threshold, peaks, leak } = figures;
  return {
    Campaign: title,
    Cycles: formatNumber(cycles),
    Threshold: threshold.toFixed(2),
    ...Object.fromEntries(Object.entries(peaks).map(([name, peak]) => [name, cellOf(peak)])),
    Where: leak ? `Cycle ${formatNumber(leak.cycle)}: ${leak.source}` : '',
  };
}

function tableOf(rows: Record<string, string>[]): string {
  const headings = Object.keys(rows[0] ?? {});
  return [headings, headings.map(() => '-'), ...rows.map((row) => Object.values(row))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** The page, with these rows between the marker that has this label and the next end marker. */
export function withTable(page: string, label: string, rows: Record<string, string>[]): string {
  const between = new RegExp(`(?<=<!-- ${label} -->).*?(?=<!-- end -->)`, 's');
  if (!between.test(page)) throw new Error(`The page has no marker “${label}”.`);
  return page.replace(between, () => (rows.length > 0 ? `\n\n${tableOf(rows)}\n\n` : '\n'));
}

/** The page, with each table written afresh between its markers. */
export function withTables(page: string, recorded: Recorded): Promise<string> {
  for (const [name, campaigns] of Object.entries(TABLES)) {
    const rows = campaigns.map((campaign) => rowOf(campaign, recorded));
    page = withTable(page, `npm run docs: ${name}`, rows);
  }
  return formatted(PAGE, page);
}

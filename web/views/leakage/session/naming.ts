/** What a capture is called, and where it comes from, until the user says otherwise. */
import type { Settings } from '../../../core/statistics/result.ts';
import { baseName } from '../../../core/trace-files/paths.ts';
import type { Provenance } from '../../../ui/plots/lanes.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Draft } from './store.ts';

function tracePaths({ inspection, spec }: Draft): string[] {
  const traces = inspection?.manifest.files.filter(({ role }) => role === 'traces') ?? [];
  return (traces.length > 0 ? traces : spec.files).map(({ path }) => path);
}

/** After the traces' folder, or their files. */
export function usualName(draft: Draft): string {
  const [first = 'Traces', ...others] = new Set(
    tracePaths(draft).map((path) => path.split('/')[0]),
  );
  return others.length > 0 ? `${first} and ${formatNumber(others.length)} more` : first;
}

/** The site's own downloads are all named `simulated-…`. */
export function provenanceOf(draft: Draft): Provenance {
  const isOurs = tracePaths(draft).some((path) => baseName(path).startsWith('simulated-'));
  return draft.provenance ?? (isOurs ? 'simulated' : 'measured');
}

/** Says in a word or two how a result differs from the plain one. */
export function withRemarks(name: string, { search, pairs, chi2, steps }: Settings): string {
  const plain = name.replace(/( \(\d+\))?(, (cleaned|searched|pairs|χ²))*( \(\d+\))?$/, '');
  const remarks = [
    steps?.length && 'cleaned',
    search && 'searched',
    pairs && 'pairs',
    chi2 && 'χ²',
  ];
  return [plain, ...remarks].filter(Boolean).join(', ');
}

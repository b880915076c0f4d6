import type { ReactNode } from 'react';
import type { Pair } from '../../../core/figures/protectionPairs.ts';
import { rounded } from '../../../core/text/numbers.ts';
import type { Provenance } from '../metrics.ts';
import { times } from './captions.ts';
import { factorIn } from './measures.ts';
import type { Measure } from './measures.ts';

export interface EvidenceRow {
  label: string;
  provenance: Provenance;
  plain: number | undefined;
  masked: number | undefined;
  factor: number | undefined;
}

export function evidenceOf(pair: Pair, measure: Measure): EvidenceRow {
  const { label, provenance, of } = measure;
  const factor = factorIn(pair, measure);
  return { label, provenance, plain: of(pair.plain), masked: of(pair.masked), factor };
}

/** The figures behind some factors, under a heading for each provenance. */
export function Evidence({ rows }: { rows: readonly EvidenceRow[] }): ReactNode {
  const shown = (value: number | undefined, format = rounded): string =>
    value === undefined ? '–' : format(value);
  return (
    <table className="evidence">
      <thead>
        <tr>
          <td />
          <th scope="col">plain</th>
          <th scope="col">masked</th>
          <th scope="col">factor</th>
        </tr>
      </thead>
      {[...new Set(rows.map(({ provenance }) => provenance))].map((source) => (
        <tbody key={source}>
          <tr>
            <th scope="rowgroup" colSpan={4} className="soft">
              {source === 'published' ? 'The paper’s, published' : `Ours, ${source}`}
            </th>
          </tr>
          {rows
            .filter(({ provenance }) => provenance === source)
            .map(({ label, plain, masked, factor }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{shown(plain)}</td>
                <td>{shown(masked)}</td>
                <td>{shown(factor, times)}</td>
              </tr>
            ))}
        </tbody>
      ))}
    </table>
  );
}

import type { ReactNode } from 'react';
import { SelectRow } from '../../../ui/fields.tsx';
import type { Choosing } from './Arrow.tsx';

interface BesideProps extends Choosing {
  figure: ReactNode;
  /** What can be chosen. */
  names: readonly string[];
  children: ReactNode;
}

/** One figure, and a panel that explains it or the chosen cipher. */
export function Beside({ figure, names, chosen, onChoose, children }: BesideProps): ReactNode {
  return (
    <div className="plot-columns tradeoff-columns protection-beside">
      <div className="plot-main">{figure}</div>
      <section className="plot-side tradeoff-side" aria-label="Explanation" tabIndex={0}>
        <SelectRow
          label="Cipher"
          value={names.includes(chosen) ? chosen : 'all'}
          options={[['all', 'All'], ...names.map((name) => [name, name] as const)]}
          onChange={(name) => onChoose(name === 'all' ? '' : name)}
        />
        <div className="protection-text" aria-live="polite">
          {children}
        </div>
      </section>
    </div>
  );
}

export function Paragraphs({ texts }: { texts: readonly string[] }): ReactNode {
  return texts.map((text) => <p key={text}>{text}</p>);
}

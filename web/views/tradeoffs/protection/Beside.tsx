import type { ReactNode } from 'react';
import { titleWithId } from '../../../core/designNames.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import { SelectRow } from '../../../ui/fields.tsx';
import type { Choosing } from './Arrow.tsx';

interface BesideProps extends Choosing {
  figure: ReactNode;
  /** What can be chosen. */
  names: readonly string[];
  children: ReactNode;
}

/** A masked ChaCha20 is chosen by its id, and another cipher by its name. */
function titleOf(name: string): string {
  const pair = CHACHA_PAIRS.find(({ masked }) => masked.id === name);
  return pair ? titleWithId(pair.masked) : name;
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
          options={[['all', 'All'], ...names.map((name) => [name, titleOf(name)] as const)]}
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

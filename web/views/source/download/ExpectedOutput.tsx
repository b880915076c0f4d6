import type { ReactNode } from 'react';
import { takesMessages } from '../../../core/bundle/contents.ts';
import type { Design } from '../../../core/design.ts';
import { toHex } from '../../../core/text/hex.ts';
import type { Stimulus } from '../../../core/simulation/stimulus.ts';
import { useSimulation } from '../../../hardware/useSimulation.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';

/** The engine's run of the bundle's inputs, to compare with what the test bench prints. */
export function ExpectedOutput({
  design,
  stimulus,
}: {
  design: Design;
  stimulus: Stimulus;
}): ReactNode {
  const { live } = useSimulation(design, stimulus);
  const firstWord = live?.output.ciphertext.slice(0, 4).reverse();
  return (
    <>
      <p>
        Encrypts your {counted(stimulus.message.length, 'byte')} in Verilator. It should match this
        page’s run: <span className="provenance">simulated</span>
      </p>
      <dl className="bundle-output mono" data-testid="expected-output">
        {takesMessages(design) && (
          <>
            <dt>Tag</dt>
            <dd>{live?.output.tag ? toHex(live.output.tag) : '…'}</dd>
          </>
        )}
        {!takesMessages(design) && stimulus.message.length >= 4 && (
          <>
            <dt>First word</dt>
            <dd>{firstWord?.length === 4 ? toHex(firstWord) : '…'}</dd>
          </>
        )}
        <dt>Cycles</dt>
        <dd>
          {live?.progress.finished
            ? `${formatNumber(live.progress.reachedCycle)}, after ${-live.progress.firstCycle} of set-up`
            : '…'}
        </dd>
      </dl>
    </>
  );
}

import { Download } from 'lucide-react';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { isBigEndian } from '../../../hdl/catalogue/design.ts';
import { toHex } from '../../core/text/hex.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { download } from '../../ui/download.ts';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { TagSummary } from './TagSummary.tsx';
import { hasOwnPorts } from '../../core/design.ts';

/** Laying out a long text again at each report of progress would slow the page. */
const PREVIEW_BYTES = 512;

/** All that the run has produced, wherever the cursor is. */
export const CiphertextPanel = memo(function CiphertextPanel({
  live,
}: {
  live: LiveSimulation;
}): ReactNode {
  const {
    simulation,
    progress,
    stimulus,
    output: { ciphertext, byteCycles },
  } = live;
  const { authenticates } = simulation.design.cipher;
  const result = authenticates && stimulus.authentication?.tag ? 'plaintext' : 'ciphertext';
  // As the port carries it: ChaCha's words have their first byte lowest.
  const first = ciphertext.slice(0, 4);
  const save = (): void =>
    download(
      `${simulation.design.id}-${result}.bin`,
      new Blob([ciphertext as Uint8Array<ArrayBuffer>]),
    );
  const total = progress.finished
    ? `${counted(ciphertext.length, 'byte')} in ${counted(progress.reachedCycle, 'cycle')}, after ${-progress.firstCycle} of set-up.`
    : `${formatNumber(ciphertext.length)} of ${counted(stimulus.message.length, 'byte')} so far.`;

  return (
    <>
      <div className="ciphertext">
        <p data-testid="summary">
          {ciphertext.length >= 4 && !hasOwnPorts(simulation.design) && (
            <>
              The first word,{' '}
              <strong className="mono">
                {toHex(isBigEndian(simulation.design.protocol) ? first : first.toReversed())}
              </strong>
              , comes out in cycle {formatNumber(byteCycles[0] ?? 0)}.{' '}
            </>
          )}
          {total}
          {authenticates && <TagSummary live={live} />}
        </p>
        <textarea
          className="mono"
          aria-label={result === 'plaintext' ? 'Plaintext in hex' : 'Ciphertext in hex'}
          readOnly
          value={toHex(progress.finished ? ciphertext : ciphertext.subarray(0, PREVIEW_BYTES))}
        />
      </div>
      <div className="panel-tools">
        <button
          type="button"
          className="icon"
          aria-label={`Download the ${result}`}
          title={`Download the ${result}`}
          disabled={!progress.finished}
          onClick={save}
        >
          <Download />
        </button>
      </div>
    </>
  );
});

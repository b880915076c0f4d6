import { Download } from 'lucide-react';
import { memo, useMemo } from 'react';
import type { ReactNode } from 'react';
import { readVerdict } from '../engine/aead.ts';
import { count, toHex } from '../engine/hex.ts';
import type { LiveSimulation } from '../engine/useSimulation.ts';
import { download } from '../ui/download.ts';
import { formatNumber } from '../ui/numbers.ts';
import { useLatest } from '../ui/useLatest.ts';

/** Laying out a long text again at each report of progress would slow the page. */
const PREVIEW_BYTES = 512;

function counterNote(counter: number): string {
  if (counter === 0)
    return ' Counter 0 reuses the one-time key as keystream; RFC 8439 starts at 1.';
  return counter === 1 ? '' : ' RFC 8439 starts at counter 1.';
}

/** All that the run has produced, wherever the cursor is. */
export const CiphertextPanel = memo(function CiphertextPanel({
  live,
}: {
  live: LiveSimulation;
}): ReactNode {
  const {
    simulation,
    progress,
    job,
    output: { ciphertext, byteCycles },
  } = live;
  const sealed = simulation.design.family === 'aead' && progress.finished;
  const verdict = useLatest(
    useMemo(() => async () => (sealed ? readVerdict(simulation) : undefined), [sealed, simulation]),
  );
  const tag = sealed && verdict?.tag;
  const save = (): void =>
    download(
      `${simulation.design.id}-ciphertext.bin`,
      new Blob([ciphertext as Uint8Array<ArrayBuffer>]),
    );
  const total = progress.finished
    ? `${count(ciphertext.length, 'byte')} in ${count(progress.reachedCycle, 'cycle')}, after ${-progress.firstCycle} of set-up.`
    : `${ciphertext.length.toLocaleString('en')} of ${count(job.message.length, 'byte')} so far.`;

  return (
    <>
      <div className="ciphertext">
        <p data-testid="summary">
          {ciphertext.length >= 4 && (
            <>
              The first word,{' '}
              <strong className="mono">{toHex(ciphertext.slice(0, 4).reverse())}</strong>, comes out
              in cycle {formatNumber(byteCycles[0] ?? 0)}.{' '}
            </>
          )}
          {total}
          {tag && (
            <>
              {' '}
              The tag is <strong className="mono">{toHex(tag)}</strong>.
            </>
          )}
          {simulation.design.family === 'aead' && counterNote(job.counter)}
        </p>
        <textarea
          className="mono"
          aria-label="Ciphertext in hex"
          readOnly
          value={toHex(progress.finished ? ciphertext : ciphertext.subarray(0, PREVIEW_BYTES))}
        />
      </div>
      <div className="panel-tools">
        <button
          type="button"
          className="icon"
          aria-label="Download the ciphertext"
          title="Download the ciphertext"
          disabled={!progress.finished}
          onClick={save}
        >
          <Download />
        </button>
      </div>
    </>
  );
});

import { Download, LoaderCircle } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { LiveSimulation } from '../useSimulation.ts';
import { download } from '../../ui/download.ts';
import { showNotice } from '../../ui/notices.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { windowAround } from './cycleWindow.ts';
import type { Signals } from '../useSignals.ts';

/** The file is built in memory. The command writes any length straight to disk. */
const MOST_CYCLES = 100_000;

/** Made once, so that React skips it as the cursor moves. */
const DOWNLOAD = <Download />;

interface VcdButtonProps {
  live: LiveSimulation;
  cycle: number;
  signals: Signals;
  added: string[];
}

/** Saves every port and register, and the signals added to the waveform. */
export function VcdButton({
  live: { simulation, progress },
  cycle,
  signals,
  added,
}: VcdButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);

  async function save(): Promise<void> {
    const { first, last } = windowAround(cycle, MOST_CYCLES, progress);
    const names = [...signals.values()]
      .filter(({ kind }) => kind !== 'wire')
      .map(({ name }) => name);
    const chunks: BlobPart[] = [];
    for await (const chunk of simulation.vcd([...names, ...added], first, last))
      chunks.push(chunk as Uint8Array<ArrayBuffer>);
    download(`${simulation.design.id}.vcd`, new Blob(chunks, { type: 'text/plain' }));
    if (first > progress.firstCycle || last < progress.reachedCycle || !progress.finished) {
      showNotice(
        `The file holds cycles ${formatNumber(first)} to ${formatNumber(last)}. “chacha-lab sim --vcd” writes a whole run of any length.`,
      );
    }
  }

  function onClick(): void {
    setBusy(true);
    save()
      .catch((error: unknown) =>
        showNotice(`The VCD could not be saved: ${(error as Error).message}`),
      )
      .finally(() => setBusy(false));
  }

  return (
    <button
      type="button"
      className="icon"
      aria-label="Download VCD"
      title="Download VCD"
      disabled={busy}
      onClick={onClick}
    >
      {busy ? <LoaderCircle /> : DOWNLOAD}
    </button>
  );
}

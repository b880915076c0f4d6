/**
 * Simulates the sender sealing a record and the receiver opening it, with any bit flipped in
 * between.
 */
import { useMemo } from 'react';
import { requireDesign } from '../../core/catalogue.ts';
import { TAG_BYTES } from '../../core/simulation/aead.ts';
import { readVerdict } from '../../core/simulation/tagVerdict.ts';
import { fromHex } from '../../core/text/hex.ts';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { useSimulation } from '../../hardware/useSimulation.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import type { AeadSnapshot } from '../../hardware/families/aead/snapshot.ts';
import { snapshotAt } from '../../hardware/snapshots/read.ts';
import { reachable } from '../../hardware/snapshots/useSnapshot.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { NO_FLIP } from './params.ts';
import type { RecordParams } from './params.ts';
import {
  HEADER_BYTES,
  receivingStimulus,
  recordOf,
  sendingStimulus,
  withFlip,
} from '../../core/tls/record.ts';
import type { Connection } from '../../core/tls/record.ts';

const AEAD = requireDesign('aead');

/** A placeholder stimulus for the receiver, until there is a record to open. */
const { stimulus: NOTHING } = readStimulus({}, 0);

/** Everything that is drawn, read together so that it all comes from one run. */
export interface RecordFrame {
  snapshot: AeadSnapshot;
  /** Whose hardware this is. It cannot be read from the design until set-up ends. */
  end: 'sender' | 'receiver';
  connection: Connection;
  /** The content, then its type. */
  inner: Uint8Array;
  /** As it travels, with any flip. */
  record: Uint8Array;
  flip: number | undefined;
  /** What the host has read back so far: ciphertext at the sender, plaintext at the receiver. */
  results: Uint8Array;
}

export interface Exchange {
  recordBytes: number;
  /** The run of the end that is shown, once the record is sealed. */
  live: LiveSimulation | undefined;
  frame: RecordFrame | undefined;
}

function useSealed(stimulus: Stimulus): { live: LiveSimulation; record: Uint8Array } | undefined {
  const { live } = useSimulation(AEAD, stimulus);
  const sealed = useLatest(
    useMemo(() => {
      if (!live?.progress.finished) return undefined;
      return async () => {
        const { tag } = await readVerdict(live.simulation);
        return { live, record: recordOf(live.stimulus, live.output.ciphertext, tag) };
      };
    }, [live]),
  );
  return sealed?.live === live ? sealed : undefined;
}

export function useSending(params: RecordParams): {
  connection: Connection;
  sending: Stimulus;
  recordBytes: number;
} {
  const { key, iv, sequence, latency, content, type } = params;
  const connection = useMemo(
    () => ({ key: fromHex(key), iv: fromHex(iv), sequence: BigInt(sequence), busLatency: latency }),
    [key, iv, sequence, latency],
  );
  const sending = useMemo(
    () => sendingStimulus(connection, new TextEncoder().encode(content), type),
    [connection, content, type],
  );
  return { connection, sending, recordBytes: HEADER_BYTES + sending.message.length + TAG_BYTES };
}

export function useExchange(params: RecordParams): Exchange {
  const { connection, sending, recordBytes } = useSending(params);
  const receives = params.scene === 'receive';
  const flips = receives && params.flip !== NO_FLIP && params.flip < 8 * recordBytes;
  const flip = flips ? params.flip : undefined;

  const sealed = useSealed(sending);
  const record = useMemo(() => sealed && withFlip(sealed.record, flip), [sealed, flip]);
  const receiving = useMemo(
    () => (record && receives ? receivingStimulus(connection, record) : NOTHING),
    [connection, record, receives],
  );
  const receiver = useSimulation(AEAD, receiving, params.cycle);
  const live = sealed && (receives ? receiver.live : sealed.live);
  const cycle = reachable(live, params.cycle);

  const frame = useLatest(
    useMemo(() => {
      if (!live || !record) return undefined;
      return async (): Promise<RecordFrame> => {
        const snapshot = (await snapshotAt(
          live.simulation,
          live.stimulus.counter,
          cycle,
        )) as AeadSnapshot;
        const { ciphertext, byteCycles } = live.output;
        const results = ciphertext.subarray(0, byteCycles.findLastIndex((at) => at <= cycle) + 1);
        const end = receives ? 'receiver' : 'sender';
        return { snapshot, end, connection, inner: sending.message, record, flip, results };
      };
    }, [live, record, cycle, receives, connection, sending, flip]),
  );
  return { recordBytes, live, frame };
}

/** Hashes the files of the results that go into a report, one result after another. */
import { useEffect, useEffectEvent, useState } from 'react';
import { formatNumber } from '../../../../core/text/numbers.ts';
import { sizeText } from '../../../../core/text/units.ts';
import { hashesIn, withHashes } from '../../../../core/trace-files/hashes.ts';
import { messageOf } from '../../session/store.ts';
import type { Entry } from '../report/entry.ts';
import { hashFiles } from './hashFiles.ts';
import type { HashRun } from './hashFiles.ts';

interface Step {
  text: string;
  done?: number;
  total?: number;
}

export interface Hashing {
  /** Present while there is work. */
  step: Step | undefined;
  /** Why a result's files got no hashes, by its id. */
  failures: Partial<Record<string, string>>;
  isCancelled: boolean;
  setCancelled: (isCancelled: boolean) => void;
  /** Lets a result that failed be tried with other files. */
  retry: (id: string) => void;
}

export const isHashed = ({ record }: Entry): boolean => hashesIn(record.manifest).length > 0;

async function hashEntry(
  { record, open, keep }: Entry,
  { known, signal }: Omit<HashRun, 'onProgress'>,
  onStep: (step: Step) => void,
): Promise<void> {
  if (!open || !record.manifest) return;
  const hashed = await hashFiles(open.files, {
    ...{ known, signal },
    onProgress: (done, total) =>
      onStep({ text: `Hashing: ${sizeText(done)} of ${sizeText(total)}`, done, total }),
  });
  // After the hashing, so that a change at any time before it is noticed.
  const hashNote = await open.confirm(signal, (done, total) => {
    const text = `Checking that the files still give this result: ${formatNumber(done)} of ${formatNumber(total)} traces`;
    onStep({ text, done, total });
  });
  signal.throwIfAborted();
  keep({ ...record, manifest: withHashes(record.manifest, hashed), hashNote });
}

export function useHashing(entries: Entry[]): Hashing {
  const [known] = useState<HashRun['known']>(() => new Map());
  const [failures, setFailures] = useState<Hashing['failures']>({});
  const [isCancelled, setCancelled] = useState(false);
  const [latest, setLatest] = useState<Step & { signal: AbortSignal }>();
  const next = isCancelled
    ? undefined
    : entries.find(
        (entry) =>
          entry.open?.files.length &&
          entry.record.manifest &&
          !isHashed(entry) &&
          !failures[entry.id],
      );

  const start = useEffectEvent((signal: AbortSignal): void => {
    if (!next) return;
    hashEntry(
      next,
      { known, signal },
      (step) => signal.aborted || setLatest({ ...step, signal }),
    ).catch(
      (error: unknown) =>
        signal.aborted || setFailures((all) => ({ ...all, [next.id]: messageOf(error) })),
    );
  });
  useEffect(() => {
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, [next?.id]);

  return {
    ...{ failures, isCancelled, setCancelled },
    step: next && (latest?.signal.aborted === false ? latest : { text: 'Hashing the files…' }),
    retry: (id) => setFailures((all) => ({ ...all, [id]: undefined })),
  };
}

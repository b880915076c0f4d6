import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { readVerdict } from '../../core/simulation/tagVerdict.ts';
import type { Verdict } from '../../core/simulation/tagVerdict.ts';
import { toHex } from '../../core/text/hex.ts';
import type { LiveSimulation } from '../../hardware/useSimulation.ts';
import { useLatest } from '../../ui/useLatest.ts';

function counterNote(counter: number): string {
  if (counter === 0)
    return ' Counter 0 reuses the one-time key as keystream; RFC 8439 starts at 1.';
  return counter === 1 ? '' : ' RFC 8439 starts at counter 1.';
}

function outcome({ tag, authentic }: Verdict, decrypting: boolean): ReactNode {
  if (!decrypting)
    return (
      <>
        The tag is <strong className="mono">{toHex(tag)}</strong>.
      </>
    );
  return (
    <strong>
      {authentic
        ? 'This is plaintext, and its tag matches.'
        : 'The tag does not match: a host must discard this plaintext.'}
    </strong>
  );
}

/** How an authenticated message ended, as the host read it. */
export function TagSummary({ live }: { live: LiveSimulation }): ReactNode {
  const { simulation, progress, stimulus } = live;
  const { finished } = progress;
  const read = useLatest(
    useMemo(
      () =>
        finished ? async () => ({ simulation, verdict: await readVerdict(simulation) }) : undefined,
      [finished, simulation],
    ),
  );
  return (
    <>
      {' '}
      {read?.simulation === simulation &&
        outcome(read.verdict, stimulus.authentication?.tag !== undefined)}
      {counterNote(stimulus.counter)}
    </>
  );
}

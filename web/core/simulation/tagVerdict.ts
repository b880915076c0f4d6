/** The tag and the status that a design gives the host at the end of an authenticated message. */
import type { Simulation } from './simulation.ts';

export interface Verdict {
  /** Empty or zeros after a decryption, whose tag the design keeps to itself. */
  tag: Uint8Array;
  /** False after an encryption. */
  authentic: boolean;
}

export async function readVerdict(simulation: Simulation): Promise<Verdict> {
  const { tag, authentic } = await simulation.output();
  if (!tag) throw new Error('This run did not finish a message.');
  return { tag, authentic };
}

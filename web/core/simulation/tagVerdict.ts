/** The tag and the status that the bus gives the host at the end of an authenticated message. */
import { AEAD_ROLES } from '../../../hdl/catalogue/roles/aead.ts';
import { TAG_BYTES } from './aead.ts';
import type { Simulation } from './simulation.ts';

/** The answers that end a message: the tag's words, then the status. */
const CLOSING_READS = TAG_BYTES / 4 + 1;
const STATUS_AUTHENTIC = 0b10;
const SEARCH_CYCLES = 64;

export interface Verdict {
  /** Zeros after a decryption, whose tag the design keeps to itself. */
  tag: Uint8Array;
  /** False after an encryption. */
  authentic: boolean;
}

/** What the host read at the end of a finished run, from channel D itself. */
export async function readVerdict(
  simulation: Pick<Simulation, 'progress' | 'frames'>,
): Promise<Verdict> {
  const { dValid, dReady, dData } = AEAD_ROLES.bus;
  const { firstCycle, reachedCycle } = simulation.progress;
  const answers: number[] = [];
  for (let last = reachedCycle; answers.length < CLOSING_READS; last -= SEARCH_CYCLES) {
    if (last < firstCycle) throw new Error('This run did not finish a message.');
    const first = Math.max(firstCycle, last - SEARCH_CYCLES + 1);
    const frames = await simulation.frames(first, last, [dValid, dReady, dData]);
    const beats = frames.filter((frame) => frame.isHigh(dValid) && frame.isHigh(dReady));
    answers.unshift(...beats.map((frame) => frame.number(dData)));
  }
  const words = Uint32Array.from(answers.slice(-CLOSING_READS));
  return {
    tag: new Uint8Array(words.buffer).slice(0, TAG_BYTES),
    authentic: ((words.at(-1) ?? 0) & STATUS_AUTHENTIC) !== 0,
  };
}

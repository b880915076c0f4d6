/** A cycle of a trace, as a cycle of one ordinary run of the fixed class. */
import type { Stimulus } from '../../../core/simulation/stimulus.ts';
import { holds } from '../../../ui/plots/viewport.ts';
import type { Timeline } from '../../../core/power/timeline.ts';
import { messagesOf } from '../../../core/power/vector.ts';
import type { Acquisition } from '../useAcquisitions.ts';

export interface Run {
  stimulus: Stimulus;
  /** The trace's cycle that is the run's cycle 0. */
  origin: number;
}

/** One for each message of a test vector, or for the one block of any other trace. */
export function runsOf(
  { experiment: { setup }, assessment }: Acquisition,
  timeline?: Timeline,
): Run[] {
  const { fixed, seed, randomness: enabled } = setup;
  if (!timeline || !assessment)
    return [{ stimulus: { ...fixed, masks: { seed, enabled } }, origin: 0 }];
  const messages = messagesOf(Uint8Array.from(assessment.description.fixedInputs), setup);
  return messages.map(({ key, nonce, aad, text, tag }, place) => ({
    stimulus: { key, nonce, counter: 1, message: text, authentication: { aad, tag } },
    origin: timeline.messages[place]?.origin ?? 0,
  }));
}

export function runAt(runs: Run[], cycle: number, timeline?: Timeline): Run | undefined {
  return runs[timeline?.messages.findIndex((message) => holds(message, cycle)) ?? 0];
}

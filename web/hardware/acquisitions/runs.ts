/** A cycle of a trace, as a cycle of one ordinary run of the fixed class. */
import { messagesOf, ownPortsStimulus, stimulusOf } from '../../core/power/inputs.ts';
import type { Description } from '../../core/power/recorder.ts';
import type { Setup } from '../../core/power/setup.ts';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { hasOwnPorts } from '../../core/design.ts';

export interface Run {
  stimulus: Stimulus;
  /** The first of the trace's cycles that belong to it. */
  start: number;
  /** The trace's cycle that is the run's cycle 0. */
  origin: number;
}

/** One for each message of a test vector, or for the one block of any other trace. */
export function runsOf(
  { design, seed, randomness }: Setup,
  description: Description | undefined,
): Run[] {
  if (!description) return [];
  const messages = messagesOf(Uint8Array.from(description.fixedInputs), description);
  return messages.map((inputs, place) => {
    const { start = description.firstCycle, origin = 0 } = description.messages[place] ?? {};
    const masks = { seed, enabled: randomness };
    return {
      stimulus: { ...(hasOwnPorts(design) ? ownPortsStimulus() : stimulusOf(inputs)), masks },
      start,
      origin,
    };
  });
}

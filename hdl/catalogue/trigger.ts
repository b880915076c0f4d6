/** What the oscilloscope must know about a design's inside. The build checks every name. */

/** The signals that say how many rounds the first block has been through. The greatest counts. */
export interface RoundCounter {
  signals: string[];
  /** Whether a signal's value is the number of its high bits, as in a shift register. */
  unary?: boolean;
  /** The value at which round 1 is complete, and what each further round adds. */
  first: number;
  step: number;
}

export interface Trigger {
  /** The instances that compute the cipher, the main one first. Everything outside them belongs to the ports. If there are none, everything is counted. */
  core: string[];
  /** Without one, a trace is all that the host does, and cannot be cut to some rounds. */
  rounds?: RoundCounter;
  /** Control signals of up to 32 bits that say what each cycle is for, each under a label. */
  watched?: Record<string, string>;
  /** Outputs of gates that are taken to be low, since inputs that raise them are too rare to be drawn. */
  assumedLow?: string[];
  /** Taken off each cycle's count of glitches, up to 30,000, in a design where that would otherwise be clipped. */
  glitchOffset?: number;
  /** Whether even its shortest trace has too many transitions for the glitch model. */
  tooLargeForGlitches?: boolean;
}

/** For signals whose value is the number of rounds done. */
export function countedBy(...signals: string[]): RoundCounter {
  return { signals, first: 1, step: 1 };
}

export function triggerSignals({ rounds, watched = {}, assumedLow = [] }: Trigger): string[] {
  return [...(rounds?.signals ?? []), ...Object.values(watched), ...assumedLow];
}

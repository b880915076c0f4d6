/** Whether a user's design gives the right output, and where it first does not. */
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import type { Findings } from '../design.ts';
import { splitOutputs } from './ports.ts';
import { runToEnd } from './runs.ts';
import type { EndedRun, Subject } from './runs.ts';

export interface WrongWord {
  /** Such as “word 3 of block 1”. */
  place: string;
  expected: string;
  found: string;
  cycle: number;
}

export interface Check {
  verdict: Findings['verdict'];
  /** Follows “against”. */
  against: string;
  /** The run that failed, or else the first. */
  stimulus: Stimulus;
  /** Whether the design is given that stimulus's counter. */
  hasCounter: boolean;
  /** Until the first 64 bytes, or a core's own `done`. */
  cycles?: number;
  /** Of a core with its own ports, in that run. */
  outputs?: Record<string, string>;
  wrong?: WrongWord;
  /** Why it did not finish, or what might explain the wrong word. */
  remark?: string;
}

export type Finding = Pick<Check, 'wrong' | 'remark'>;

export interface Case {
  stimulus: Stimulus;
  judge(run: EndedRun): Finding;
}

export function checkCases(
  subject: Subject,
  against: string,
  [head, ...rest]: [Case, ...Case[]],
): Check {
  function checkOne(one: Case): Check {
    const [ended, { protocol }] = [runToEnd(subject, one.stimulus), subject.spec];
    const base = { against, stimulus: one.stimulus, hasCounter: subject.spec.cipher.rounds > 0 };
    try {
      if (ended.failure) return { ...base, verdict: 'unfinished', remark: ended.failure };
      const finding = one.judge(ended);
      const figures =
        protocol.kind === 'ownPorts'
          ? {
              cycles: ended.progress.reachedCycle,
              outputs: splitOutputs(protocol.map, ended.run.ciphertext()),
            }
          : { cycles: ended.run.byteCycles()[BLOCK_BYTES - 1] };
      return { ...base, ...figures, ...finding, verdict: finding.wrong ? 'wrong' : 'right' };
    } finally {
      ended.run.free();
    }
  }
  const first = checkOne(head);
  if (first.verdict !== 'right') return first;
  for (const other of rest) {
    const check = checkOne(other);
    if (check.verdict !== 'right') return check;
  }
  return first;
}

/** The headings and notes of the comparison on one FPGA. Every figure in them is computed. */
import type { Pair } from '../../../../core/figures/protectionPairs.ts';
import type { Show } from '../frames.ts';
import { MEASURES } from '../measures.ts';
import type { Measure } from '../measures.ts';
import { chachaPlace, rankedBy } from './entries.ts';
import type { Ranking } from './entries.ts';

/** How many of the other ciphers the best of ChaCha20's designs beats. */
function beaten(measure: Measure, version: keyof Pair): [beaten: number, others: number] {
  const others = rankedBy(measure).filter(({ entry }) => !entry.isChacha).length;
  return [others - chachaPlace(measure, version) + 1, others];
}

export function mapHeading(): string {
  const [[plain, others], [masked]] = [
    beaten(MEASURES.mbps, 'plain'),
    beaten(MEASURES.mbps, 'masked'),
  ];
  return `On one FPGA, ChaCha20 is faster than ${plain} of the ${others} other ciphers. When all are masked, it is faster than ${masked}.`;
}

export function rankingHeading({ noun, measure }: Ranking): string {
  const [[plain, others], [masked]] = [beaten(measure, 'plain'), beaten(measure, 'masked')];
  return `${noun}: unprotected, ChaCha20 beats ${plain || 'none'} of the ${others} others. When all are masked, it beats ${masked || 'none'}.`;
}

const ONLY_ENCRYPTS =
  'The comparison favours ChaCha20 in one way: these designs only encrypt, while the others also compute a tag that authenticates the message.';

export const NOTES: Partial<Record<Show, string[]>> = {
  map: [
    'Each arrow runs from an unprotected design (the ring) to its masked version. All are our own, and were placed and routed on one ECP5 by the same tools.',
    'ChaCha20’s arrows start at its combinatorial design. Only the two fastest are drawn, unless you choose another, and each heading speaks of the best.',
    ONLY_ENCRYPTS,
  ],
  area: [
    'Area is counted in the ECP5’s look-up tables, which have four inputs (LUT4s). It includes the ports, and the generator of random bits.',
    'ChaCha20 works on 512 bits of state, keeps a 256-bit key, and masks every carry of its adders.',
    ONLY_ENCRYPTS,
  ],
  clock: [
    'The slowest path between two registers sets the clock.',
    'Unprotected ChaCha20 does four 32-bit additions in a row in one cycle. Masked, it has a register after every layer of carries, so its clock rises. It then needs far more cycles.',
  ],
  throughput: [
    'Throughput is the measured clock rate, divided by the simulated cycles for each bit of a long message.',
    'The other ciphers take the same cycles with masking as without. ChaCha20 does not, because a masked adder waits for its carries.',
  ],
  efficiency: [
    'This is throughput divided by area, so it compares a small, slow design fairly with a large, fast one.',
    ONLY_ENCRYPTS,
  ],
  power: [
    'We measured no power. We count the transitions of every gate and flip-flop in a cycle, with glitches, in simulation. The clock tree and static power are left out.',
    'A low count in each cycle is no saving if the work takes more cycles: see Energy.',
  ],
  energy: [
    'We measured no energy. We count the transitions of every gate and flip-flop for each encrypted bit, with glitches, in simulation. The clock tree and static power are left out.',
    'Every gate has the same delay in this model and passes every glitch, so it overstates long chains of logic, such as unprotected ChaCha20’s adders.',
  ],
};

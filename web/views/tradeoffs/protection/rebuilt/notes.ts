/** What the panel says of all the ciphers together. Every figure in it is computed. */
import { extent, mean } from 'd3-array';
import { REBUILT } from '../../../../core/figures/protectionPairs.ts';
import type { Rebuilt } from '../../../../core/figures/protectionPairs.ts';
import { listed } from '../../../../core/text/listed.ts';
import { times } from '../captions.ts';
import { factorIn, MEASURES } from '../measures.ts';
import type { Measure } from '../measures.ts';
import { COMPARED, factorsOf, RULE } from './comparisons.ts';
import type { ComparisonId, Verdict } from './comparisons.ts';
import { fixedMilliwatts, keepsItsPath, LEAST_MILLIWATTS, SAME_CYCLES } from './reasons.ts';

function meanFactorIn(measure: Measure): string {
  return times(mean(REBUILT, (rebuilt) => factorIn(rebuilt, measure)) ?? 1);
}

function whose(id: ComparisonId, verdict: Verdict): Rebuilt[] {
  return REBUILT.filter((rebuilt) => factorsOf(rebuilt, COMPARED[id])?.verdict === verdict);
}

function exceptions(id: ComparisonId): string[] {
  const clauses = (['lower', 'higher'] as const).flatMap((verdict) => {
    const names = whose(id, verdict).map(({ published }) => published.name);
    return names.length > 0 ? `${verdict} for ${listed(names)}` : [];
  });
  return clauses.length > 0 ? [`Ours is ${clauses.join(', and ')}. Choose one to read why.`] : [];
}

function clockNotes(): string[] {
  const kept = REBUILT.filter(keepsItsPath).length;
  return [
    `The slowest path between two registers sets the clock. In ${kept} of our ciphers it passes none of the core’s masked AND gates, because the control or the ports are slower. Their clocks fall little.`,
    `The other ${REBUILT.length - kept} do at least a round in a cycle, and masking lengthens that path. But unprotected it starts with control logic, and that part does not grow.`,
    'The paper also blames crowded routing, and searched its tools’ options for each design. Ours are placed once, on a nearly empty ECP5. We infer that this matters too.',
  ];
}

function powerNotes(): string[] {
  const fixed = REBUILT.flatMap((rebuilt) => fixedMilliwatts(rebuilt) ?? []);
  const [least, most] = extent(fixed);
  return [
    `We measured no power. We count every transition of a gate or flip-flop in simulation, glitches included. In the registers alone, the average factor is ${meanFactorIn(MEASURES.registersPerCycle)}.`,
    'The paper’s watts also include static power and a test circuit on the same FPGA, which masking does not change.',
    ...(least && most
      ? [
          `Taking a fixed ${least.toFixed(1)} to ${most.toFixed(1)} mW (estimated) from them would close ${fixed.length} of the ${whose('power', 'higher').length} gaps. Even the paper’s smallest design draws ${LEAST_MILLIWATTS} mW, so we infer that this is the cause.`,
        ]
      : []),
  ];
}

export const NOTES: Record<ComparisonId | 'map' | 'cycles', string[]> = {
  map: [
    'A factor says how many times worse masking makes a figure. Ours come from our own SystemVerilog of each cipher, with the paper’s architecture.',
    `${RULE} Each metric’s picture says why others differ.`,
    'We measured no power, so simulated switching stands in for power and energy.',
    'Choose a cipher to run it, see it leak, and see its protected design stay quiet.',
  ],
  cycles: [
    'Each cipher takes the same cycles with masking as without, in the paper and here. They are counted for one block of a long message.',
    'A masked core needs new random bits in every cycle, to keep its shares independent. Some three-share designs need none. The masks of the inputs are not counted.',
    'A figure of ours is marked where it is not the paper’s. Choose its cipher to read why.',
  ],
  area: [
    `Area is counted in LUTs, an FPGA’s smallest pieces of logic. Ours are for a Xilinx 7-series, whose LUTs have six inputs, as the paper’s Spartan-6’s do. With the ECP5’s four inputs, the average is ${meanFactorIn(MEASURES.lut4s)}.`,
    `Both sides count the ports and the generator of random bits. Our cores alone grow ${meanFactorIn(MEASURES.core)}, and our ports ${meanFactorIn(MEASURES.ports)}.`,
    ...exceptions('area'),
  ],
  clock: clockNotes(),
  throughput: [
    'Throughput is the bits encrypted each second. Ours is the measured clock on the ECP5, divided by the simulated cycles for each bit.',
    `${SAME_CYCLES.throughput} The factors therefore differ for the reasons under Clock.`,
  ],
  efficiency: [
    'The losses in area and in throughput multiply, and so do the gaps between our factors and the paper’s.',
    `Ours is the product of those two factors, so it takes LUTs from the 7-series and the clock from the ECP5. On the ECP5 alone, the average is ${meanFactorIn(MEASURES.mbpsPerLut4)}.`,
  ],
  power: powerNotes(),
  energy: [
    'We measured no energy. We count the transitions of gates and flip-flops for each encrypted bit.',
    `${SAME_CYCLES.energy} The factors therefore differ for the reasons under Power.`,
  ],
};

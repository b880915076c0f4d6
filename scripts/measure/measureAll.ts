/** Measures whatever is missing or stale, saving each result as it comes. */
import { elaborate } from '../build/elaborate.ts';
import { logicHash } from './logicHash.ts';
import { inParallel } from '../support/process.ts';
import type { Netlist } from '../../web/core/elaboration/yosysNetlist.ts';
import { hasPart, isDue, measurePart } from './parts.ts';
import type { Part, Subject } from './parts.ts';
import { readMeasurement } from './store.ts';
import type { Measurement } from './store.ts';

export interface Settings {
  parts: readonly Part[];
  jobs: number;
  limitMinutes: number;
  force: boolean;
  log: (line: string) => void;
}

const TITLES: Record<Part, string> = {
  xilinx: 'Synthesising for the 7-series',
  ecp5: 'Placing and routing on the ECP5',
  breakdown: 'Breaking down the cost of protection',
};
const HEARTBEAT_MS = 60_000;

function summary({ xilinx, ecp5, breakdown }: Measurement): string {
  if (breakdown)
    return `${breakdown.luts.ports} LUTs in the ports, ${breakdown.switching.gates} transitions`;
  if (!ecp5) return `${xilinx?.luts} LUTs, ${xilinx?.flipFlops} flip-flops`;
  if (ecp5.outcome === 'too-large') return 'does not fit';
  if (ecp5.outcome === 'timed-out') return `not routed in ${ecp5.limitMinutes} minutes`;
  return Object.entries(ecp5.usableMhz)
    .map(([clock, mhz]) => `${clock} at ${mhz} MHz`)
    .join(', ');
}

async function netlistOf({ sources }: Subject): Promise<Netlist> {
  return await elaborate(sources);
}

/**
 * Smallest first, so that an interrupted run has measured the most designs. Those of unknown size
 * keep their order.
 */
function smallestFirst(subjects: readonly Subject[]): Subject[] {
  const size = ({ file }: Subject): number =>
    readMeasurement(file).xilinx?.luts ?? Number.MAX_SAFE_INTEGER;
  return [...subjects].sort((first, second) => size(first) - size(second));
}

/** One design's failure does not stop the others; all are reported at the end. */
export async function measureAll(subjects: readonly Subject[], settings: Settings): Promise<void> {
  const { parts, jobs, limitMinutes, force, log } = settings;
  const failures = new Map<string, string>();

  async function measureIfDue(subject: Subject, part: Part): Promise<string> {
    const netlist = await netlistOf(subject);
    if (!force && !isDue(subject, part, logicHash(netlist), limitMinutes)) return 'up to date';
    const start = performance.now();
    const elapsed = (): string => `${((performance.now() - start) / 60_000).toFixed(1)} min`;
    const heartbeat = setInterval(() => {
      log(`  … ${subject.id} (${elapsed()})`);
    }, HEARTBEAT_MS);
    try {
      return `${summary(await measurePart(subject, part, netlist, limitMinutes))} (${elapsed()})`;
    } finally {
      clearInterval(heartbeat);
    }
  }

  for (const part of parts) {
    const chosen = subjects.filter((subject) => hasPart(subject, part));
    if (chosen.length > 0) log(`▸ ${TITLES[part]}`);
    let done = 0;
    const work = async (subject: Subject): Promise<void> => {
      const result = await measureIfDue(subject, part).catch((error: unknown) => {
        failures.set(subject.id, (error as Error).message);
        return 'failed';
      });
      log(`  ${++done}/${chosen.length} ${subject.id}: ${result}`);
    };
    await inParallel(smallestFirst(chosen), work, jobs);
  }
  if (failures.size > 0)
    throw new Error([...failures].map(([id, message]) => `${id}: ${message}`).join('\n'));
}

/** Which measurements are missing or stale. */
import { ecp5Shortfall } from '../../web/core/figures/measured/describe.ts';
import { elaborate } from '../build/elaborate.ts';
import { inParallel } from '../support/process.ts';
import { hasPart } from './parts.ts';
import type { Part, Subject } from './parts.ts';
import { resolveMeasurement } from './resolve.ts';
import type { Resolved } from './resolve.ts';
import { readMeasurement } from './store.ts';

function status({ figures, protection }: Resolved, part: Part): string {
  const measured = { ...figures, ...protection }[part];
  if (!measured) return 'not measured';
  if (measured.stale) return 'stale';
  return (part === 'ecp5' && ecp5Shortfall(figures)) || 'up to date';
}

/** A row for each design: its id, and the status of each part. */
export async function checkMeasurements(
  subjects: readonly Subject[],
  parts: readonly Part[],
  jobs: number,
): Promise<string[][]> {
  const statuses = new Map<Subject, string[]>();
  const check = async (subject: Subject): Promise<void> => {
    const netlist = await elaborate(subject.sources);
    const resolved = resolveMeasurement(readMeasurement(subject.file), netlist);
    statuses.set(
      subject,
      parts.map((part) => (hasPart(subject, part) ? status(resolved, part) : '')),
    );
  };
  await inParallel(subjects, check, jobs);
  return subjects.map((subject) => [subject.id, ...(statuses.get(subject) ?? [])]);
}

/** `npm run measure`. */
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { printTable } from '../../cli/output.ts';
import { sourcesOf } from '../build/elaborate.ts';
import { requireById, SPECS } from '../../hdl/catalogue/index.ts';
import type { DesignSpec } from '../../hdl/catalogue/design.ts';
import { pairedIds } from '../../hdl/catalogue/pairs.ts';
import { measureAll } from './measureAll.ts';
import { checkMeasurements } from './check.ts';
import { PARTS } from './parts.ts';
import type { Part, Subject } from './parts.ts';
import { measurementFile } from './store.ts';

interface Options {
  check?: true;
  force?: true;
  only?: Part;
  jobs: number;
  limit: number;
}

const DEFAULT_LIMIT_MINUTES = 60;
const LONGEST_LIMIT_MINUTES = 100_000;
const HEADINGS: Record<Part, string> = { xilinx: '7-series', ecp5: 'ECP5', breakdown: 'Breakdown' };

function parseJobs(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text))
    throw new InvalidArgumentError('Give a whole number from 1 to 999.');
  return Number(text);
}

function parseMinutes(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= LONGEST_LIMIT_MINUTES))
    throw new InvalidArgumentError(`Give minutes, above 0 and up to ${LONGEST_LIMIT_MINUTES}.`);
  return Number(text);
}

function subjectOf(design: DesignSpec): Subject {
  const { id, protocol } = design;
  const file = measurementFile(id);
  const subject = { id, sources: sourcesOf(design), clockRatio: protocol.clockRatio, file };
  return pairedIds(SPECS).includes(id) ? { ...subject, paired: design } : subject;
}

async function measureDesigns(ids: string[], options: Options): Promise<void> {
  const designs = ids.length > 0 ? [...new Set(ids)].map((id) => requireById(SPECS, id)) : SPECS;
  const subjects = designs.map(subjectOf);
  const { check, force = false, only, jobs, limit } = options;
  const parts = only ? [only] : PARTS;
  if (check) {
    const rows = await checkMeasurements(subjects, parts, jobs);
    printTable([['Design', ...parts.map((part) => HEADINGS[part])], ...rows]);
    return;
  }
  await measureAll(subjects, { parts, jobs, limitMinutes: limit, force, log: console.log });
  console.log('The results are in hdl/measured. `npm run build` puts them in the site.');
}

export async function measure(args: string[]): Promise<void> {
  await new Command('npm run measure --')
    .description('measure area and timing, wherever they are missing or stale')
    .argument('[ids...]', 'designs; by default, all')
    .addOption(new Option('--check', 'only list what is missing or stale').conflicts('force'))
    .option('--force', 'measure again what is up to date')
    .addOption(new Option('--only <part>', 'one part of the measurement').choices(PARTS))
    .option('--jobs <n>', 'designs at a time', parseJobs, availableParallelism())
    .option(
      '--limit <minutes>',
      'processor time to place and route one design',
      parseMinutes,
      DEFAULT_LIMIT_MINUTES,
    )
    .action(measureDesigns)
    .parseAsync(args, { from: 'user' });
}

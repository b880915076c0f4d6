/** `npm run bench caesar-leakage [ID…]`: the paper's t-test on the designs of Diehl et al.'s ciphers. */
import { requireDesign } from '../../../web/core/catalogue.ts';
import type { Design } from '../../../web/core/design.ts';
import { isClipped } from '../../../web/core/power/experiment.ts';
import type { Assessment } from '../../../web/core/power/experiment.ts';
import { phaseAt, timelineOf } from '../../../web/core/power/timeline.ts';
import { titleOf } from '../../docs/campaigns.ts';
import type { Campaign } from '../../docs/campaigns.ts';
import { assess, byOrder, figuresFrom, hashOf } from '../../docs/figures.ts';
import { step, writeFile } from '../../support/steps.ts';
import { printResults } from '../report.ts';
import { CHECK, failuresOf, FAMILY, staleCampaigns, trialsOf } from './campaigns.ts';
import { cellsOf, currentPage, PAGE } from './page.ts';
import { logicOf, readResults, saveResults } from './store.ts';
import type { Result, Tested } from './store.ts';

function firstLeakingCycle({ result }: Assessment): number | undefined {
  const [test] = result.orders;
  if (test?.outcome !== 'detected') return undefined;
  // A detection may rest on the two halves, with no cycle beyond the corrected threshold.
  return test.leakingSamples?.[0] ?? test.confirmed[0] ?? test.peak?.sample;
}

function phaseText({ design }: Campaign, { description }: Assessment, cycle: number): string {
  const span = phaseAt(timelineOf(requireDesign(design), description), cycle);
  if (!span) throw new Error(`Cycle ${cycle} of ${design} lies in no phase.`);
  return `message ${span.message + 1}, ${span.title}`;
}

async function test(campaign: Campaign): Promise<Tested> {
  const assessment = await assess(campaign);
  const [peaks] = byOrder(assessment);
  const cycle = firstLeakingCycle(assessment);
  const place = cycle === undefined ? undefined : ({ cycle, order: 1 } as const);
  const figures = await figuresFrom(campaign, assessment, [peaks, place]);
  const phase = place && phaseText(campaign, assessment, place.cycle);
  const clips = isClipped(assessment) || undefined;
  return { ...figures, phase, clips, hash: await hashOf(campaign, figures) };
}

async function resultOf(campaign: Campaign, logic: string, old?: Result): Promise<Result> {
  try {
    const isSame = old && 'hash' in old && old.hash === (await hashOf(campaign, old));
    return { ...(isSame ? old : await test(campaign)), logic };
  } catch (error) {
    const [, refusal] =
      /recorded: (.* depends on the data in cycle -?\d+)/.exec((error as Error).message) ?? [];
    if (!refusal) throw error;
    return { refusal, logic };
  }
}

/** Each result is saved as it comes, so an interrupted run loses only one. */
async function update(design: Design): Promise<void> {
  const results = readResults(design);
  for (let campaign; (campaign = staleCampaigns(design, results)[0]);) {
    const [current, title] = [campaign, titleOf(campaign)];
    results[title] = await step(title, () => resultOf(current, logicOf(design), results[title]));
    const titles = trialsOf(design, results).map((trial) => titleOf(trial.campaign));
    const kept = titles.flatMap((name) => (results[name] ? [[name, results[name]] as const] : []));
    await saveResults(design, Object.fromEntries(kept));
  }
}

/** With `--check`, it runs nothing, and lists the results that are missing or out of date. */
export async function benchCaesarLeakage(options: string[]): Promise<void> {
  const named = FAMILY.filter(({ id }) => options.includes(id));
  const designs = named.length > 0 ? named : FAMILY;
  if (!options.includes(CHECK)) {
    for (const design of designs) await update(design);
    writeFile(PAGE, await currentPage());
  }
  const rows = designs.flatMap((design) => Object.entries(readResults(design)));
  printResults(
    'Simulated t-tests of Diehl et al.’s ciphers',
    Object.fromEntries(rows.map(([title, result]) => [title, cellsOf(result)])),
  );
  const problems = designs.flatMap((design) => {
    const results = readResults(design);
    const stale = staleCampaigns(design, results).map(titleOf);
    return [
      ...stale.map((title) => `${title} is missing or out of date.`),
      ...failuresOf(design, results),
    ];
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

/** `npm run docs`: runs the campaigns of the manual, and rewrites its tables of simulated t. */
import { readFileSync } from 'node:fs';
import { inProject } from '../support/paths.ts';
import { step, writeFile } from '../support/steps.ts';
import { CAMPAIGNS, titleOf } from './campaigns.ts';
import { figuresOf, hashOf } from './figures.ts';
import { formatted, PAGE, readRecord, RECORD, withTables } from './tables.ts';
import type { Recorded } from './tables.ts';

async function save(recorded: Recorded): Promise<void> {
  writeFile(RECORD, await formatted(RECORD, JSON.stringify(recorded)));
}

export async function docs(): Promise<void> {
  const before = readRecord();
  const recorded: Recorded = {};
  for (const campaign of CAMPAIGNS) {
    const title = titleOf(campaign);
    const old = before[title];
    recorded[title] = await step(title, async () => {
      if (campaign.long && old && old.hash === (await hashOf(campaign, old))) return old;
      const figures = await figuresOf(campaign);
      return { ...figures, hash: campaign.long && (await hashOf(campaign, figures)) };
    });
    // An interrupted run keeps the long campaigns that it has finished.
    await save({ ...before, ...recorded });
  }
  await save(recorded);
  writeFile(PAGE, await withTables(readFileSync(inProject(PAGE), 'utf8'), recorded));
}

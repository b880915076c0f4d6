// The campaigns take too long for the suite, so it checks only that their saved results are current.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { requireDesign } from '../../../web/core/catalogue.ts';
import { titleOf } from '../../docs/campaigns.ts';
import { inProject } from '../../support/paths.ts';
import { failuresOf, FAMILY, staleCampaigns, trialsOf } from './campaigns.ts';
import { currentPage, PAGE } from './page.ts';
import { readResults } from './store.ts';

const RERUN = 'Run `npm run bench caesar-leakage`, and reread the text beside its tables';

test('every design has current results, with the required verdicts', () => {
  const stale = FAMILY.flatMap((design) => staleCampaigns(design, readResults(design)));
  expect(stale.map(titleOf), RERUN).toEqual([]);
  expect(FAMILY.flatMap((design) => failuresOf(design, readResults(design)))).toEqual([]);
});

test('the page shows the saved results', async () => {
  expect(readFileSync(inProject(PAGE), 'utf8'), RERUN).toBe(await currentPage());
});

describe('the rules', () => {
  const design = requireDesign('ascon-ti');
  const MAIN = '`ascon-ti`, 100,000 traces';
  const REPEAT = '`ascon-ti`, 400,000 traces, seed 2';
  const found = (t, outcome) => ({ threshold: 6, peaks: { 'Order 1': { t, outcome } } });

  test('a result for other logic is out of date', () => {
    const results = readResults(design);
    const changed = { ...results, [MAIN]: { ...results[MAIN], logic: 'other' } };
    expect(staleCampaigns(design, changed).map(titleOf)).toEqual([MAIN]);
  });

  test('a clear leak fails at once, and a doubtful one is decided by new traces', () => {
    expect(failuresOf(design, { [MAIN]: found(9, 'detected') })).toEqual([
      `${MAIN} must stay quiet at first order, but does not.`,
    ]);
    const doubtful = { [MAIN]: found(6.2, 'detected') };
    expect(staleCampaigns(design, doubtful).map(titleOf)).toContain(REPEAT);
    expect(failuresOf(design, { ...doubtful, [REPEAT]: found(3, 'notDetected') })).toEqual([]);
    expect(failuresOf(design, { ...doubtful, [REPEAT]: found(5, 'inconclusive') })).toHaveLength(1);
  });

  test.each(['ascon', 'jambu-aes-ti-bare-io'])('%s fails if it shows no leak', (id) => {
    const leaky = requireDesign(id);
    const titles = trialsOf(leaky, {}).map(({ campaign }) => titleOf(campaign));
    const quiet = Object.fromEntries(titles.map((title) => [title, found(3, 'notDetected')]));
    expect(failuresOf(leaky, quiet)).not.toEqual([]);
  });
});

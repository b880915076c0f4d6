// The manual's tables of simulated t are the product's. If one is not, run `npm run docs`.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inProject } from '../support/paths.ts';
import { CAMPAIGNS, titleOf } from './campaigns.ts';
import { figuresOf, hashOf } from './figures.ts';
import { PAGE, readRecord, withTables } from './tables.ts';

const STALE = 'The manual is out of date. Run `npm run docs`, and reread the text beside the table';
const recorded = readRecord();

test('each campaign has its own record, and the page shows it', async () => {
  const page = readFileSync(inProject(PAGE), 'utf8');
  expect(Object.keys(recorded), STALE).toEqual(CAMPAIGNS.map(titleOf));
  expect(page, STALE).toBe(await withTables(page, recorded));
});

test.each(CAMPAIGNS.map((campaign) => [titleOf(campaign), campaign]))(
  'the record of %s is current',
  async (title, campaign) => {
    const figures = recorded[title];
    if (campaign.long) expect(await hashOf(campaign, figures), STALE).toBe(figures.hash);
    else expect(await figuresOf(campaign), STALE).toEqual(figures);
  },
);

test('a hash tells another design, setting or figure apart', async () => {
  const campaign = { design: 'ti-4qr' };
  const figures = recorded[titleOf(campaign)];
  const hashes = [
    await hashOf(campaign, figures),
    await hashOf({ design: 'ti-4qr-zero-carry' }, figures),
    await hashOf({ ...campaign, keyByte: 1 }, figures),
    await hashOf(campaign, { ...figures, threshold: 4.5 }),
  ];
  expect(new Set(hashes).size).toBe(hashes.length);
});

// Running `npm run docs` again must not hide a design that has begun to leak, or has stopped.
describe('as the manual and the README explain,', () => {
  test.each([
    ['`comb-4qr`', 1, /(initial|state)_q/],
    ['`comb-4qr`, round 2', 2, /state_q/],
    ['`ti-4qr`, 1,000,000 traces', 3, /./],
    ['`ti-4qr`, masks off', 1, /addend_q/],
    ['`ti-4qr`, glitches', 3, /u_adder/],
    ['`ti-4qr`, round 1, ports on', 1, /u_config\.counter_q/],
    ['`ti-4qr`, round 20, ports on', 1, /u_output\.out_q/],
    ['`ti-4qr-free-running`', 1, /carry_q/],
    ['`ti-4qr-zero-carry`', 2, /carry_q/],
    ['`lc-4qr`', 1, /u_quarter\.c_q/],
    ['`lc-4qr-hardened`', 2, /u_quarter\.b_q/],
    ['`ti-prefix-4qr`, masks off', 1, /augend_q/],
    ['`ti-prefix-4qr`, glitches, 1,000,000 traces', 2, /gen_level\[5\]/],
  ])('%s first leaks at order %i', (title, order, source) => {
    expect(recorded[title].leak).toMatchObject({ order, source: expect.stringMatching(source) });
  });

  test('the protected designs show no first-order leakage behind their ports', () => {
    const designs = ['ti-4qr', 'ti-prefix-4qr', 'lc-4qr-hardened'];
    const outcomes = CAMPAIGNS.filter(
      ({ design, masks = true, ports }) => designs.includes(design) && masks && !ports,
    ).map((campaign) => recorded[titleOf(campaign)].peaks['Order 1'].outcome);
    expect(new Set(outcomes)).toEqual(new Set(['notDetected']));
  });

  test('ti-4qr shows no leakage at any order in 100,000 traces', () => {
    const { peaks } = recorded['`ti-4qr`'];
    expect(Object.values(peaks).map(({ outcome }) => outcome)).toEqual(
      Array(3).fill('notDetected'),
    );
  });
});

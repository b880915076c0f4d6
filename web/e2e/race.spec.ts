import {
  button,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  notices,
  readout,
  test,
} from './support.ts';

const NARROW_ADDERS = '#/race?designs=seq8-4qr,seq16-4qr,seq32-4qr&by=cycle&zeros=64';
const lane = (page, id, part) => page.getByTestId(`lane-${id}`).getByTestId(part);
const ranking = (page, mode) => page.getByTestId(`ranking-${mode}`).getByTestId('rank');
const TITLES = {
  'unroll-2': 'Unrolled, 2 rounds',
  'unroll-4': 'Unrolled, 4 rounds',
  'unroll-20': 'Unrolled, 20 rounds',
  'pipe-4': 'Pipelined, 4 stages',
  'pipe-21': 'Pipelined, 21 stages',
  'comb-1qr': 'Combinatorial, 1 unit',
  'comb-4qr': 'Combinatorial, 4 units',
};
const titles = (...ids) => ids.map((id) => TITLES[id]);

/** The state of RFC 8439, section 2.3.2, after its first round. */
function afterColumnRound() {
  const key = [0, 1, 2, 3, 4, 5, 6, 7].map((word) => 0x03020100 + word * 0x04040404);
  const state = [
    0x61707865,
    0x3320646e,
    0x79622d32,
    0x6b206574,
    ...key,
    1,
    0x09000000,
    0x4a000000,
    0,
  ];
  for (const a of [0, 1, 2, 3]) {
    const [b, c, d] = [a + 4, a + 8, a + 12];
    for (const [x, y, z, bits] of [
      [a, b, d, 16],
      [c, d, b, 12],
      [a, b, d, 8],
      [c, d, b, 7],
    ]) {
      state[x] = (state[x] + state[y]) >>> 0;
      const mixed = state[z] ^ state[x];
      state[z] = ((mixed << bits) | (mixed >>> (32 - bits))) >>> 0;
    }
  }
  return state;
}

test('narrow adders take 8, 16 and 32 operations a round, and store a carry', async ({ page }) => {
  // seq8-4qr: a load, a round of 37 cycles, two to start the units, then the first operation.
  await page.goto(`${NARROW_ADDERS}&at=${1 + 37 + 2 + 1}`);
  await expect(heading(page)).toContainText('Which will need the fewest cycles?');
  for (const width of [8, 16, 32])
    await expect(lane(page, `seq${width}-4qr`, 'pip')).toHaveCount(256 / width);

  const state = afterColumnRound();
  for (const slice of [0, 1, 2]) {
    const modulus = 2 ** (8 * slice + 8);
    const sums = [0, 1, 2, 3].map(
      (unit) => (state[unit] % modulus) + (state[4 + ((unit + 1) % 4)] % modulus),
    );
    const byte = Math.floor(sums[0] / 2 ** (8 * slice)) % 256;
    await expect(lane(page, 'seq8-4qr', 'work')).toContainText(`round 2, no. ${slice + 1}, a += b`);
    await expect(lane(page, 'seq8-4qr', 'slice')).toHaveText(`bits ${8 * slice}–${8 * slice + 7}`);
    await expect(lane(page, 'seq8-4qr', 'result')).toHaveText(byte.toString(16).padStart(2, '0'));
    await expect(lane(page, 'seq8-4qr', 'carry')).toHaveText(
      sums.map((sum) => (sum >= modulus ? '1' : '0')),
    );
    await page.keyboard.press('PageDown');
  }

  await page.keyboard.press('End');
  await expect(heading(page)).toContainText('32, 16 and 8 bits need 8, 16 and 32 operations');
  for (const width of [8, 16, 32]) {
    // A block's schedule, then the other 15 words.
    const cycles = 20 * (256 / width + 5) + 3 + 15;
    await expect(lane(page, `seq${width}-4qr`, 'cycles')).toHaveText(`${cycles} cycles`);
  }
});

test('a clicker runs the first race, and goes on into the full one', async ({ page }) => {
  await page.goto('#/race?present=1');
  await expect(heading(page)).toContainText('Which will finish first');
  await expect(page.getByTestId('count')).toHaveText(['0 cycles so far', '0 cycles so far']);
  await expectPresentable(page);
  await expect(async () => {
    await page.keyboard.press('End');
    await expect(heading(page)).toContainText('The design with large steps wins', { timeout: 500 });
  }).toPass();
  // Four blocks of 263 or 23 cycles, and then the other 15 words.
  await expect(page.getByTestId('count')).toHaveText(
    [
      [263, 212],
      [23, 77],
    ].map(([block, mhz]) => {
      const cycles = 4 * block + 15;
      return `${cycles.toLocaleString('en')} cycles ÷ ${mhz} MHz = ${(cycles / mhz).toFixed(2)} μs`;
    }),
  );
  await expect(page).toHaveURL(/scene=pair/);
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(heading(page)).toContainText('Four designs encrypt the same 256 bytes');
  await page.keyboard.press('PageUp');
  await expect(heading(page)).toContainText('The design with large steps wins');
});

test('the full race shows no result early, and then reverses the ranking', async ({ page }) => {
  await page.goto('#/race?scene=lanes');
  await expect(heading(page)).toContainText('Which will finish first?');
  const results = /μs|Ranked|\b(764|1,?883|7\.53|1st)\b/;
  expect(await page.locator('main').textContent()).not.toMatch(results);
  await expect(page.getByRole('slider')).toHaveAttribute('max', '1000');
  const svg = String(await exported(page, 'Race', 'SVG'));
  expect(svg.match(/(?<=>)[^<]+(?=<\/t)/g).join(' ')).not.toMatch(results);

  // Twenty rounds, then four blocks of eight words with a cycle between them.
  const pipeline = 20 + 4 * 8 + 3;
  await button(page, 'Next finish').click();
  await expect(readout(page)).toHaveText(`${Math.ceil(pipeline / 0.072)} ns`);
  await expect(lane(page, 'pipe-4', 'cycles')).toHaveText(`${pipeline} cycles`);
  await expect(page.getByTestId('place')).toHaveText(['1st']);
  await expect(page.getByTestId('rank')).toContainText(titles('pipe-4'));

  await page.keyboard.press('End');
  await expect(heading(page)).toContainText('Fewer cycles is not faster: “Unrolled, 20 rounds”');
  const byCycles = titles('unroll-20', 'unroll-4', 'unroll-2', 'pipe-4');
  await expect(ranking(page, 'cycle')).toContainText(byCycles);
  await expect(ranking(page, 'time')).toContainText(byCycles.toReversed());
  for (const [rounds, ratio, mhz, place] of [
    [2, 4, 40, '2nd'],
    [4, 4, 20, '3rd'],
    [20, 32, 4, '4th'],
  ]) {
    const id = `unroll-${rounds}`;
    const slow = 20 / rounds + 1;
    // The last block is ready one fast cycle after its last slow edge, and has 16 words.
    const fast = (4 * slow - 1) * ratio + 1 + 16;
    await expect(lane(page, id, 'fast-cycles')).toHaveText(`${fast} fast cycles`);
    await expect(lane(page, id, 'cycles')).toHaveText(
      `${Number((fast / ratio).toFixed(2))} slow cycles`,
    );
    await expect(lane(page, id, 'time')).toHaveText(`${(fast / ratio / mhz).toFixed(2)} μs`);
    await expect(lane(page, id, 'place')).toHaveText(place);
  }

  await button(page, 'By cycle').click();
  await page.keyboard.press('End');
  await expect(page.getByTestId('place')).toHaveText(['1st', '2nd', '3rd', '4th']);
});

test('a pipeline’s lane shows the blocks in its stages', async ({ page }) => {
  await page.goto('#/race?by=cycle&at=3');
  await expect(lane(page, 'pipe-4', 'occupant')).toHaveText([
    'block 1, round 3',
    'block 2, round 2',
    'block 3, round 1',
  ]);
  await expect(page.getByRole('link', { name: /^Pipelined, 4/ })).toHaveAttribute(
    'href',
    /architectures\/pipe-4\?.*cycle=3$/,
  );
});

test('a lane opens its own cycle, in a message as long as the race’s', async ({ page }) => {
  await page.goto('#/race?designs=seq32-4qr,ti-4qr&by=cycle&at=9000');
  await expect(lane(page, 'ti-4qr', 'cycles')).toHaveText('9,000 cycles');
  await page.getByRole('link', { name: /^Threshold masking/ }).click();
  await expect(readout(page)).toContainText('9,000');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('four lanes and their rankings are presentable on an old projector', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('#/race?at=9999&present=1');
  await expect(ranking(page, 'time')).toHaveCount(4);
  await expectPresentable(page);
});

test('a hidden answer stays out of the page and its export until the finish', async ({ page }) => {
  await page.goto('#/race?by=cycle&ask=1');
  await expect(heading(page)).toContainText('fewest cycles the fastest?');
  await expect(page.locator('main')).not.toContainText('μs');
  const svg = String(await exported(page, 'Race', 'SVG'));
  expect(svg).toContain('Cycles are simulated');
  expect(svg).not.toContain('μs');
  await page.getByLabel('Speed').selectOption('100');
  await button(page, 'Play').click();
  await expect(heading(page)).toContainText('Fewer cycles is not faster');
  await expect(ranking(page, 'time')).toHaveCount(4);
});

test('designs are picked, added and removed, and Back and reload keep them', async ({ page }) => {
  await page.goto('#/race');
  await button(page, 'Race other designs').click();
  await page.getByLabel('Preset').selectOption('One unit or four');
  await button(page, 'Designs').click();
  await expect(button(page, 'Remove comb-1qr')).toBeDisabled();
  await button(page, 'Add a design').click();
  await page.getByLabel('Design 3').selectOption('pipe-21');
  await button(page, 'Remove comb-1qr').click();
  const names = page.locator('.race .name');
  await expect(names).toHaveText(titles('comb-4qr', 'pipe-21'));
  await page.goBack();
  await expect(names).toHaveText(titles('comb-1qr', 'comb-4qr', 'pipe-21'));
  await page.reload();
  await expect(names).toHaveText(titles('comb-1qr', 'comb-4qr', 'pipe-21'));
});

test('a design with no published clock moves the whole race to the ECP5', async ({ page }) => {
  await page.goto('#/race?designs=comb-4qr,pipe-21&by=cycle');
  const caption = page.locator('figcaption');
  await expect(caption).toContainText(/comb-4qr, at \d+ MHz \(published, Artix-7\)/);
  await button(page, 'Designs').click();
  await button(page, 'Ours, on an ECP5').click();
  await expect(caption).toContainText(/comb-4qr, at [\d.]+ MHz \(\w+, ECP5\)/);
  await button(page, 'Published clocks').click();
  await expect(caption).toContainText('(published, Artix-7)');
  await page.getByLabel('Design 1').selectOption('pipe-21-wide');
  await expect(page.getByText('Not all of these have a published clock')).toBeVisible();
  await expect(caption).not.toContainText('Artix-7');

  await expect(heading(page)).toContainText('Two designs');
  await button(page, 'Next finish').click();
  await button(page, 'Next finish').click();
  // Twenty rounds, then four blocks.
  await expect(ranking(page, 'cycle')).toContainText([
    `pipe-21-wide${20 + 4}`,
    `21 stages${20 + 4 * 8}`,
  ]);
  await expect(heading(page)).toContainText('not one: “Pipelined, 21 stages” takes');
});

test('a damaged link falls back, and an empty message is explained', async ({ page }) => {
  await page.goto('#/race?scene=lanes&designs=pipe-4,pipe-4&by=luck&at=-1');
  await expect(notices(page)).toContainText('“designs”, “by” and “at”');
  await expect(page.getByTestId('track')).toHaveCount(4);
  await page.goto('#/race?zeros=0');
  await expect(heading(page)).toContainText('The message is empty');
});

test('a long message can be watched while it is simulated', async ({ page }) => {
  await page.goto('#/race?designs=seq8-1qr,pipe-21&by=cycle&zeros=65536&at=30');
  await expect(heading(page)).toContainText(/Simulating ahead: \d+% of 65,536 bytes/);
  await expect(lane(page, 'seq8-1qr', 'cycles')).toHaveText('30 cycles');
  await page.keyboard.press('ArrowRight');
  await expect(lane(page, 'seq8-1qr', 'cycles')).toHaveText('31 cycles');
  await expect(lane(page, 'pipe-21', 'track')).toContainText('1 of 1,024 blocks out');
});

for (const [name, link] of [
  ['the default race', '#/race?at=900'],
  ['narrow adders', `${NARROW_ADDERS}&at=49`],
  [
    'designs beyond the thesis',
    '#/race?designs=aead,pipe-21-wide,ti-prefix-4qr,ti-4qr-free-running&by=cycle&at=22&zeros=128',
  ],
  ['every family, dark', '#/race?designs=seq8-1qr,comb-1qr,unroll-10,pipe-21&at=400&theme=dark'],
]) {
  test(`${name}: presentable and accessible`, async ({ page }) => {
    await page.goto(`${link}&present=1`);
    await expect(heading(page)).toContainText(/finish|fewest/);
    await expect(page.locator('figcaption')).toContainText(/Block \d/);
    await expectPresentable(page);
    await expectAccessible(page);
  });
}

test('the screen says why its cycles differ from those of Trade-offs', async ({ page }) => {
  await page.goto('#/race?designs=comb-4qr,aead&by=cycle&zeros=64');
  await expect(page.getByTestId('ranking-cycle')).toContainText('without loading the key');
  await expect(page.getByTestId('lane-aead')).toContainText('tag included');
  await expect(page.getByTestId('lane-comb-4qr')).not.toContainText('tag included');
});

test('a winner seen in an earlier step of a lesson is not scored in its own', async ({ page }) => {
  const bar = page.getByRole('region', { name: 'Lesson' });
  // A link as it was released, with the cycles given and the times held back.
  const frame = 'designs=unroll-2,unroll-4,unroll-10,unroll-20&by=cycle&ask=1';
  await page.goto(`#/race?${frame}&lesson=unrolling.the-clock.answer`);
  await expect(ranking(page, 'cycle')).toHaveCount(4);
  await button(page, 'Next').click();
  await expect(heading(page)).toContainText('Which will finish first?');
  await expect(button(page, 'unroll-2')).toBeEnabled();
  await expect(bar).not.toContainText('practice');

  await page.goBack();
  await expect(ranking(page, 'cycle')).toHaveCount(4);
  await page.keyboard.press('End');
  await expect(ranking(page, 'time')).toHaveCount(4);
  await button(page, 'Next').click();
  await expect(bar).toContainText('This try is practice');
  await button(page, 'unroll-2').click();
  await expect(bar).toContainText('right, not scored');
});

test('running a question’s own race reveals its answer, and Back asks it again', async ({
  page,
}) => {
  const frame = 'designs=unroll-2,unroll-4,unroll-10,unroll-20';
  await page.goto(`#/race?${frame}&lesson=unrolling.fewer-cycles`);
  await expect(heading(page)).toContainText('Which will finish first?');
  await button(page, 'Next finish').click();
  await expect(page.getByLabel('Answer', { exact: true })).toHaveText('unroll-2');
  await button(page, 'Back').click();
  await expect(button(page, 'unroll-2')).toBeEnabled();
  await expect(page.getByTestId('place')).toHaveCount(0);
});

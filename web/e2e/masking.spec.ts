import { layoutFaults, PHONE, SCREENS } from './layout.ts';
import {
  button,
  downloadedBy,
  dragFinger,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  notices,
  openView,
  test,
} from './support.ts';

const settled = (page) => expect(page.locator('.masking')).toHaveAttribute('aria-busy', 'false');
const bits = (page, ...names) =>
  Promise.all(
    names.map(async (name) => Number(await page.locator(`[data-bit="${name}"]`).textContent())),
  );
const xor = (values) => values.reduce((sum, value) => (sum ^ value) >>> 0);
const equations = (page) => page.getByRole('textbox', { name: 'Gadget equations' });
const verdicts = (page) => page.getByRole('region', { name: 'Verdicts' });

async function click(page, key = 'PageDown') {
  await page.keyboard.press(key);
  await settled(page);
}

async function write(page, text) {
  await equations(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test('the view opens on one bit’s shares, and each scene keeps its name in the link', async ({
  page,
}) => {
  await page.goto('#/masking');
  await settled(page);
  expect(await bits(page, 'x', 'mask', 'x0', 'x1')).toEqual([1, 1, 0, 1]);
  await button(page, 'Flip the secret').click();
  await expect(page.locator('[data-bit=x0]')).toHaveText('1');
  await expect(page).toHaveURL(/scene=split/);

  await page.getByLabel('Scene', { exact: true }).selectOption('shares');
  await page.reload();
  await expect(heading(page)).toContainText('any number of shares');

  await page.getByLabel('Scene', { exact: true }).selectOption('naive');
  await page.getByRole('link', { name: 'Edit this circuit' }).click();
  await expect(verdicts(page)).toContainText('Correct: yesNon-complete: no');
});

test('task 6: new masks change three shares and keep their XOR', async ({ page }) => {
  await page.goto('#/masking?at=3');
  const words = page.locator('[data-word^=share]');
  await expect(words).toHaveCount(3);
  const before = await words.allTextContents();
  await button(page, 'Re-randomise').click();
  await expect(heading(page)).toContainText('all three shares change');
  const after = await words.allTextContents();
  expect(after.filter((word, share) => word === before[share])).toEqual([]);
  for (const shares of [before, after])
    expect(xor(shares.map((word) => parseInt(word, 16)))).toBe(0xe4e7f110);
  await page.reload();
  await expect(words).toHaveText(after);

  await page.getByLabel('Word, in hex').fill('0xDEADBEEF');
  await expect(page.locator('[data-word=recombined]')).toHaveText('deadbeef');
  await page.getByLabel('Word, in hex').fill('123456789');
  await expect(page.getByText('The word has 9 digits')).toBeVisible();
});

test('task 6: carry share 0 lights no share 0, and the price is revealed last', async ({
  page,
}) => {
  await page.goto('#/masking?scene=adder&at=10&present=1');
  await settled(page);
  await button(page, 'Flip b').click();
  await expect(page.locator('[data-bit=b]')).toHaveText('1');
  expect(await bits(page, 'a', 'b', 'c', 's', 'r')).toEqual([1, 1, 1, 1, 1]);
  const [a1, a2, b1, b2, c1, c2, r0] = await bits(page, 'a1', 'a2', 'b1', 'b2', 'c1', 'c2', 'r0');
  const products = [
    a1 & b2,
    a2 & b1,
    a1 & c2,
    a2 & c1,
    b1 & c2,
    b2 & c1,
    a1 & b1,
    b2 & c2,
    c1 & a1,
  ];
  await expect(page.locator('[data-equation=r0] .mono')).toHaveText(products.map(String));
  expect(r0).toBe(xor(products));

  await button(page, 'Select r0').click();
  await expect(heading(page)).toContainText('never touches share 0');
  const lit = await page
    .locator('[data-lit]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.lit));
  expect(lit).toEqual(['a1', 'a2', 'b1', 'b2', 'c1', 'c2']);
  await expect(page.getByRole('link', { name: 'SystemVerilog' })).toHaveAttribute(
    'href',
    /source\/ti-4qr.*chacha_ti_carry_share\.sv&line=\d+-\d+/,
  );

  await page.getByRole('link', { name: 'SystemVerilog' }).click();
  await expect(page.getByRole('main')).toContainText('assign r_o = (a1_i & b2_i)');
  await page.goBack();

  await page.getByLabel('Scene', { exact: true }).selectOption('price');
  await expect(heading(page)).toContainText('What do three shares cost');
  expect(String(await exported(page, 'The price', 'SVG'))).not.toMatch(/5,717|6 times|1\/57/);
  await click(page);
  await click(page);
  await expect(heading(page)).toHaveText(
    'With three shares, the design has 6 times the slices, and 1/57 the throughput.',
  );
  expect(String(await exported(page, 'The price', 'SVG'))).toMatch(/5,717 slices.*Published/s);
});

test('task 11: the carry is uniform, except with a carry-in of 000', async ({ page }) => {
  await page.goto('#/masking?scene=uniformity&at=2');
  await expect(page.locator('[data-count=valid]')).toHaveText(Array(32).fill('16'));
  await expect(page.locator('[data-count=invalid]')).toHaveText(Array(32).fill('0'));

  await button(page, 'Tied to 000').click();
  const zeros = page.locator('[data-row="000"]');
  await expect(zeros.locator('[data-count=valid]')).toHaveText(['7', '3', '3', '3']);
  await expect(zeros.locator('[data-verdict]')).toHaveText('not uniform');
  await expect(page.locator('[data-row="110"] [data-count=valid]')).toHaveText([
    '5',
    '5',
    '5',
    '1',
  ]);

  await button(page, 'Re-shared').click();
  await expect(page.locator('[data-count=valid]')).toHaveText(Array(16).fill('16'));
  await expect(page.locator('[data-verdict]')).toHaveText(Array(4).fill('uniform'));
  await page.goBack();
  await expect(heading(page)).toContainText(
    'operands 0, 0 give the counts 7, 3, 3, 3, so the output is not uniform',
  );

  await page.setViewportSize(PHONE);
  await expect(zeros.locator('[data-verdict]')).toBeInViewport({ ratio: 1 });
  expect(await layoutFaults(page, PHONE)).toEqual([]);
});

test('task 12: the low-cost AND leaks with x0 last, and not with y1 last', async ({ page }) => {
  await page.goto('#/masking?scene=glitches&at=3');
  const last = page.locator('[data-arrival]').last().locator('text');
  await expect(last).toHaveText(['0.5', 'y = 0', '0.5', 'y = 1', 'no leak']);

  await button(page, 'Move x0 later').focus();
  for (let move = 0; move < 3; move++) await click(page, 'Enter');
  await expect(last).toHaveText(['0', 'y = 0', '0.5', 'y = 1', 'leaks']);
  await expect(page).toHaveURL(/order=x1,y0,y1,x0/);
  await expect(page.locator('[data-order=leaks]')).toHaveCount(12);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('[data-card=y1]').dragTo(page.locator('[data-card=x0]'), { force: true });
  await expect(heading(page)).toContainText(
    'When y1 arrives last, the average is 0.5 output toggles whatever y is',
  );
});

test('a finger drags a share to another place in the order @firefox', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [width, height] of [
    [390, 844],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto('#/masking?scene=glitches&at=2');
    await expect(heading(page)).toContainText('When y1 arrives last');
    const [from, to] = await Promise.all(
      ['y1', 'x1'].map((share) => page.locator(`[data-card=${share}] rect`).boundingBox()),
    );
    const [x, y] = [from.width / 2, from.y + from.height / 2];
    await dragFinger(page, { x: from.x + x, y }, { x: to.x + x, y: y + 10 });
    await expect(page).toHaveURL(/order=x0,y1,x1,y0/);
    await expect(heading(page)).toContainText('When y0 arrives last');
  }
});

test('long names stay inside every figure, and clear of each other', async ({ page }) => {
  test.slow();
  const alike = [...'abcdefgh'].map((letter) => `a_long_name_${letter}_that_differs_in_its_middle`);
  for (const names of [
    ['plaintext', 'round_key', 'carry_in'],
    ['W'.repeat(200), 'm'.repeat(20)],
    [...'abcdefgh'],
    alike,
  ]) {
    const [first, second] = names;
    const source = `shares 2; input ${names}; output the_result = ${first} ${second}
      the_result0 = ${first}0 ${second}0 ^ ${first}0 ${second}1
      the_result1 = ${first}1 ${second}0 ^ ${names.map((name) => `${name}0 ${name}1`).join(' ^ ')}`;
    for (const scene of [
      { scene: 'uniformity' },
      { scene: 'uniformity', of: `${first},the_result` },
      { scene: 'probe', wire: 'the_result1', model: 'glitch' },
    ]) {
      await page.goto(`#/masking?${new URLSearchParams({ ...scene, gadget: 'own', source })}`);
      await page.reload();
      await settled(page);
      expect(await layoutFaults(page, SCREENS[0]), `${scene.scene} with ${first}`).toEqual([]);
    }
  }
});

test('a probe moves, and tells secrets apart only in the model that leaks', async ({ page }) => {
  await page.goto('#/masking?scene=probe&at=3');
  const chances = (side) => page.locator(`[data-histogram="${side}"] [data-chance]`);
  await expect(heading(page)).toContainText('learn anything?');
  await expect(page.locator('[data-chance], [data-leaks]')).toHaveCount(0);
  await button(page, 'Reveal').click();
  await expect(chances(0)).toHaveText(['7/16', '3/16', '3/16', '3/16']);
  await expect(chances(1)).toHaveText(['5/16', '5/16', '5/16', '1/16']);

  await page
    .getByRole('button', { name: /^Probe p0,/ })
    .first()
    .click();
  await expect(heading(page)).toContainText('on p0, glitches included, sees the same');
  for (const side of [0, 1]) await expect(chances(side)).toHaveText(['5/8', '3/8']);

  await page.getByLabel('Gadget').selectOption('ti-reused');
  await settled(page);
  await page.getByRole('button', { name: /^Probe q1,/ }).click();
  await button(page, 'Transitions').click();
  await page.getByLabel('Secret', { exact: true }).selectOption('p');
  await expect(chances(0)).toHaveText(['17/32', '15/32']);
  await expect(chances(1)).toHaveText(['15/32', '17/32']);
  await click(page, ']');
  await expect(heading(page)).not.toContainText('on q1');
});

test('writing the low-cost sum over a leaks, and a share-wise sum does not', async ({ page }) => {
  await page.goto('#/masking?scene=overwrite&at=2');
  await expect(page.locator('[data-mean]')).toHaveText([...'01101110']);
  await click(page);
  await expect(page.locator('[data-mean]')).toHaveText([...'11111111']);
});

test('a clicker goes through every frame and back to the same one', async ({ page }) => {
  test.slow();
  await page.goto('#/masking?present=1');
  await settled(page);
  const frames = Number(await page.getByRole('slider', { name: 'Frame' }).getAttribute('max'));
  const pictures = [];
  for (let frame = 0; frame < frames; frame++) {
    await expectPresentable(page);
    pictures.push(await page.getByRole('main').textContent());
    await click(page);
  }
  await expect(verdicts(page)).toContainText('Uniform: no');
  await expectAccessible(page);
  for (const picture of pictures.reverse().slice(0, 12)) {
    await click(page, 'PageUp');
    expect(await page.getByRole('main').textContent()).toBe(picture);
  }
});

test('the scenes with buttons in their figures are accessible', async ({ page }) => {
  for (const frame of [
    'scene=adder&at=13&theme=dark',
    'scene=probe&at=4',
    'scene=glitches&at=3',
    'scene=repair&at=3',
  ]) {
    await page.goto(`#/masking?${frame}`);
    await settled(page);
    await expectAccessible(page);
  }
});

test('the editor judges as one types, and points at a mistake', async ({ page }) => {
  await page.goto('#/masking?scene=editor');
  await expect(verdicts(page)).toContainText(
    'z is shared as 000 in 7 of the cases, but as 101 in 3',
  );
  const repaired = [
    'input x, y; random u, v; output z = x y',
    'z0 = x1 y1 ^ x1 y2 ^ x2 y1 ^ u',
    'z1 = x2 y2 ^ x0 y2 ^ x2 y0 ^ v',
    'z2 = x0 y0 ^ x0 y1 ^ x1 y0 ^ u ^ v',
  ].join('\n');
  await write(page, repaired);
  await expect(verdicts(page)).toContainText('Correct: yesNon-complete: yesUniform: yes');
  // Space and P are the page's keys elsewhere.
  await page.keyboard.type(' ^ p');
  await expect(verdicts(page)).toContainText('Line 4, column 38: “p” is not defined');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('p');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('x2');
  await expect(verdicts(page)).toContainText('Correct: no');
  await expect(verdicts(page)).toContainText('Every share of x reaches z2');
  const saved = await downloadedBy(page, () => button(page, 'Save with verdicts').click());
  expect(String(saved)).toContain(`${repaired} ^ x2\n\n# Correct: no.`);

  await verdicts(page).getByRole('link', { name: 'Probe it' }).first().click();
  await expect(heading(page)).toContainText('it leaks');
  await expect(page.getByLabel('Gadget')).toHaveValue('own');
});

test('a gadget travels in the link, and outlasts presets, other links and other views', async ({
  page,
  browser,
}) => {
  const mine = '# Mine <b>&=+%\nshares 2\ninput a\noutput r = a\nr0 = a0\nr1 = a1';
  await page.goto('#/masking?scene=editor');
  await write(page, mine);
  await expect(page).toHaveURL(/source=/);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(equations(elsewhere).locator('.cm-line')).toHaveText(mine.split('\n'));
  await elsewhere.close();

  await page.getByLabel('Gadget', { exact: true }).selectOption('dom-and');
  await equations(page).press('ControlOrMeta+End');
  await page.keyboard.type('# changed');
  await page.goto('#/masking?scene=editor&source=input+theirs');
  await equations(page).press('End');
  await page.keyboard.type(', too');
  await openView(page, 'Rounds');
  await page.goto('#/masking?scene=editor');
  await page.reload();
  await expect(page.locator('optgroup[label=Yours] option')).toHaveText([
    /theirs, too/,
    /Domain-oriented/,
    /Mine <b>/,
  ]);
  await page.getByLabel('Gadget', { exact: true }).selectOption({ index: 2 });
  await expect(equations(page).locator('.cm-line')).toHaveText(mine.split('\n'));
});

test('a gadget too large is refused, and a slow one never blocks the next', async ({ page }) => {
  await page.goto('#/masking?scene=editor');
  const head = 'shares 4\ninput a, b, c, d, e\noutput r = a\nr = a\n';
  await write(page, `${head}random z`);
  await expect(verdicts(page)).toContainText(
    '21 input shares and random bits vary, and the limit is 20',
  );
  const shares = [...'abcde'].flatMap((name) => [0, 1, 2, 3].map((share) => name + share));
  // Hundreds of different wide cones take seconds on any machine.
  const wide = [3, 7].flatMap((stride) =>
    shares.map((_, first) => {
      const terms = shares.map((_, at) => shares[(first + at * stride) % shares.length]);
      return `t${stride}${first} = ${terms.join(' ^ ')}`;
    }),
  );
  await write(page, head + wide.join('\n'));
  await expect(verdicts(page)).toHaveAttribute('aria-busy', 'true');
  const ended = page.workers()[0].waitForEvent('close');
  await page.getByLabel('Gadget', { exact: true }).selectOption('dom-and');
  await ended;
  await expect(verdicts(page)).toContainText('All 32 cases');
});

test('a damaged link, a broken gadget and a failed download each say so', async ({
  page,
  context,
}) => {
  await context.route(/gadgets.*\.wasm$/, (route) => route.abort());
  await page.goto('#/masking?scene=glitches&order=x0,x0,y0,y1');
  await expect(notices(page)).toContainText('damaged “order”');
  await expect(page.getByRole('alert')).toContainText('masking engine could not be downloaded');
  await context.unroute(/gadgets.*\.wasm$/);
  await button(page, 'Try again').click();
  await expect(heading(page)).toContainText('in the order x1, y0, y1, x0');

  await page.goto('#/masking?scene=probe&gadget=own&source=input+a%0Ar0+%3D+%5E');
  await expect(page.getByRole('main')).toContainText('Line 2, column 6: Expected a wire');
});

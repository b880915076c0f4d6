import { readFileSync } from 'node:fs';
import { CHACHA_DESIGNS } from '../core/catalogue.ts';
import { BLOCK_STATES } from '../test-support/rfc8439.ts';
import {
  button,
  downloadedBy,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  readout,
  test,
} from './support.ts';
import { go } from './tour.ts';

const state = (page) => page.locator('[data-word]');
const atCycle = (page, cycle) =>
  expect(page.locator('.architecture')).toHaveAttribute('data-cycle', `${cycle}`);
const stage = (page, number) => page.locator(`[data-stage="${number}"]`);

async function press(page, key, times = 1) {
  for (let pressed = 0; pressed < times; pressed++) await page.keyboard.press(key);
}

for (const [id, afterRounds, firstWord] of [
  ['seq8-4qr', 740, 743],
  ['seq32-1qr', 1040, 1043],
  ['comb-1qr', 81, 83],
  ['comb-4qr', 21, 23],
  ['unroll-5', 33, 34],
  ['pipe-5', 20, 21],
  ['pipe-21', 20, 21],
]) {
  test(`${id} draws the RFC’s states and first word`, async ({ page }) => {
    await page.goto(`#/architectures/${id}?cycle=1`);
    if (!id.startsWith('pipe')) await expect(state(page)).toHaveText(BLOCK_STATES.initial);
    await page.goto(`#/architectures/${id}?cycle=${afterRounds}`);
    await expect(state(page)).toHaveText(BLOCK_STATES.afterRounds);
    await button(page, 'Next block').click();
    await atCycle(page, firstWord);
    await expect(page.getByTestId('out')).toContainText('e4e7f110');
  });
}

test('an odd loop, which stores its state mirrored, still draws it in order', async ({ page }) => {
  await page.goto('#/architectures/comb-4qr?cycle=6');
  await atCycle(page, 6);
  const afterRound5 = await state(page).allTextContents();
  await button(page, 'Next round').click();
  await atCycle(page, 7);
  const afterRound6 = await state(page).allTextContents();

  await page.goto('#/architectures/unroll-5?cycle=9');
  await expect(state(page)).toHaveText(afterRound5);
  await page.goto('#/architectures/pipe-5?cycle=6');
  await expect(state(page)).toHaveText(afterRound6);
});

test('every design of ChaCha can be chosen, and gives the first word with its cycle count', async ({
  page,
}) => {
  await page.goto('#/architectures?zeros=64&panel=ciphertext');
  for (const {
    id,
    cipher: { rounds },
  } of CHACHA_DESIGNS) {
    await page.getByLabel('Design').selectOption(id);
    await expect(page.locator('.architecture')).toHaveAttribute('data-design', id);
    await expect(page.getByTestId('summary')).toHaveText(
      new RegExp(
        `${rounds === 20 ? 'e4e7f110' : '\\w{8}'}, comes out in cycle [\\d,]+\\. 64 bytes in [\\d,]+ cycles`,
      ),
    );
  }
});

test('a clicker reveals, advances and reverses a hidden pipeline', async ({ page }) => {
  await page.goto('#/architectures/pipe-4?cycle=3&block=2&hide=1');
  await atCycle(page, 3);
  await expect(heading(page)).toContainText('where is block 2');
  expect(await page.locator('main').innerHTML()).not.toMatch(
    /round 2|diagonal|data-block|data-holds/,
  );
  expect((await exported(page, 'Schematic', 'SVG')).toString()).not.toMatch(
    /round 2|diagonal|empty/,
  );

  await press(page, 'PageDown');
  await expect(stage(page, 2)).toHaveAttribute('data-holds', '2');
  await expect(page.getByTestId('state-panel')).toContainText(
    'block 2 in stage 2: round 2, diagonal',
  );
  await expect(stage(page, 4)).toContainText('empty');
  const schematic = page.locator('svg[data-figure=Schematic]');
  const cycle3 = await schematic.innerHTML();

  await press(page, 'PageDown', 2);
  await expect(heading(page)).toHaveText(
    'Block 1 wraps round to stage 1 for round 5, and block 5 waits.',
  );
  await press(page, 'PageUp', 2);
  await atCycle(page, 3);
  expect(await schematic.innerHTML()).toBe(cycle3);
});

test('a narrow adder shows the carry that it stores, and uses it next', async ({ page }) => {
  // The first addition is 61707865 + 03020100. With this key, its low byte is 65 + ff.
  await page.goto(`#/architectures/seq8-1qr?cycle=4&key=ff${'00'.repeat(31)}`);
  await expect(heading(page)).toContainText('adds bits 0–7 of b to a and stores a carry of 1');
  await expect(page.getByTestId('unit-a')).toHaveText('61707864');
  await expect(page.getByTestId('carry')).toHaveText('1');
  await press(page, 'ArrowRight');
  await expect(page.getByTestId('unit-a')).toHaveText('61707964');
  await expect(page.getByTestId('carry')).toHaveText('0');
});

test('the block chart tells set-up, fill, stall and output apart', async ({ page }) => {
  await page.goto('#/architectures/pipe-4?cycle=0');
  const description = page.getByRole('figure', { name: 'Block chart' }).locator('figcaption');
  await expect(description).toHaveText('In cycle 0: block 1, set-up.');
  await press(page, 'ArrowRight', 2);
  await expect(description).toHaveText('In cycle 2: block 1, fill; block 2, fill.');
  await press(page, ']');
  await expect(description).toHaveText(
    'In cycle 21: block 1, output; block 2, stall; block 3, stall; block 4, stall.',
  );
  await press(page, 'Shift+ArrowRight');
  await expect(description).toContainText('In cycle 29: block 2, rounds; block 3, rounds');
});

test('a register shows its value and the line that declares it', async ({ page }) => {
  await page.goto('#/architectures/comb-4qr?cycle=22');
  await button(page, 'state register').click();
  await expect(page.getByTestId('register-value')).toHaveText(BLOCK_STATES.output.join(' '));
  const [, line] = /chacha_block_iterative\.sv, line (\d+)/.exec(
    await page.locator('.source p').textContent(),
  );
  const lines = readFileSync('hdl/rtl/iterative/chacha_block_iterative.sv', 'utf8').split('\n');
  expect(lines[line - 1].trim()).toBe('state_t state_q;');
  await expect(page.locator('mark')).toContainText('state_t state_q;');

  await button(page, 'counter register').focus();
  await press(page, 'Enter');
  await expect(page.getByTestId('register-value')).toHaveText('00000001');
});

test('the waveform takes any signal, and downloads as VCD', async ({ page }) => {
  await page.goto('#/architectures/unroll-2?cycle=5&panel=waveform&zeros=64');
  await button(page, 'Add signals').click();
  await page.getByLabel('Find a signal').fill('round[0] lane[0] a1');
  await page.getByRole('button', { name: /u_quarter\.a1$/ }).click();
  await press(page, 'Escape');
  await press(page, 'Home');
  await page.getByRole('slider').fill('1');
  // 61707865 + 03020100
  await expect(page.getByRole('figure', { name: 'Waveform' })).toContainText(
    'u_quarter.a1 is 64727965',
  );

  const vcd = (await downloadedBy(page, () => button(page, 'Download VCD').click())).toString();
  expect(vcd).toMatch(/\$var wire 32 \S+ a1 \$end/);
  expect(vcd).toContain(`b${(0xe4e7f110).toString(2)} `);
});

test('Space plays and pauses, even after a click on a button', async ({ page }) => {
  await page.goto('#/architectures/comb-4qr?speed=60');
  await atCycle(page, 1);
  await button(page, 'Step forward').click();
  await press(page, ' ');
  await expect(readout(page)).toHaveText(/cycle \d\d+ of/);
  await press(page, ' ');
  await expect(button(page, 'Play')).toBeVisible();
  const [cycle] = /\d+/.exec(await readout(page).textContent());
  await expect(page).toHaveURL(new RegExp(`cycle=${cycle}`));
});

test('blocks travel between stages, unless motion is reduced', async ({ page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.travelled = [];
    Element.prototype.animate = function (...args) {
      window.travelled.push(this.dataset.block);
      return animate.apply(this, args);
    };
  });
  await page.goto('#/architectures/pipe-4?cycle=2');
  await atCycle(page, 2);
  await press(page, 'ArrowRight');
  await expect.poll(() => page.evaluate('travelled')).toEqual(['1', '2', '3']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveCSS('--motion', '0ms');
  await press(page, 'ArrowRight');
  await atCycle(page, 4);
  expect(await page.evaluate('travelled')).toHaveLength(3);
});

test('figures export as files that stand alone', async ({ page, context }) => {
  await page.goto('#/architectures/comb-4qr?cycle=21');
  await atCycle(page, 21);
  const png = await exported(page, 'Block chart', 'PNG');
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1600);

  const svg = await exported(page, 'Schematic', 'SVG');
  expect(svg.toString()).not.toMatch(/var\(--|class=|url\((?!data:|#)/);
  const viewer = await context.newPage();
  await viewer.goto(`data:image/svg+xml;base64,${svg.toString('base64')}`);
  await expect(viewer.getByText('837778ab')).toBeVisible();
  await expect(viewer.locator('text', { hasText: 'comb-4qr, cycle 21, simulated.' })).toBeVisible();
});

test('an open share menu follows the figures as they come and go', async ({ page, context }) => {
  let sendNetlist;
  const held = new Promise((resolve) => (sendNetlist = resolve));
  await context.route('**/pipe-4-*.netlist', (route) => held.then(() => route.continue()));
  await page.goto('#/architectures/pipe-4?cycle=3');
  await button(page, 'Share and export').click();
  await expect(button(page, 'Copy a link to this frame')).toBeVisible();
  await expect(button(page, 'Schematic as SVG')).toHaveCount(0);
  const saved = async (name) =>
    String(await downloadedBy(page, () => button(page, `${name} as SVG`).click()));

  sendNetlist();
  await expect(button(page, 'Schematic as SVG')).toBeVisible();
  expect(await saved('Schematic')).toContain('pipe-4, cycle 3');

  await go(page, '#/architectures/comb-4qr?cycle=21');
  await atCycle(page, 21);
  expect(await saved('Schematic')).toContain('comb-4qr, cycle 21');

  await expect(button(page, 'Block chart as SVG')).toBeVisible();
  await go(page, '#/architectures/comb-4qr?cycle=21&panel=waveform');
  await expect(button(page, 'Waveform as SVG')).toBeVisible();
  await expect(button(page, 'Block chart as SVG')).toHaveCount(0);
});

for (const [id, panel] of [
  ['seq8-4qr', 'blocks'],
  ['comb-1qr', 'register'],
  ['unroll-20', 'waveform'],
  ['pipe-4', 'ciphertext'],
  ['pipe-21', 'blocks'],
]) {
  test(`${id} with its ${panel} panel is presentable and accessible in both themes`, async ({
    page,
  }) => {
    await page.goto(`#/architectures/${id}?cycle=24&panel=${panel}&present=1`);
    await expect(page.locator('.panel').locator('svg[data-figure], mark, textarea')).toBeVisible();
    await expectPresentable(page);
    await expectAccessible(page);
    await page.goto(`#/architectures/${id}?cycle=24&panel=${panel}&theme=dark`);
    await button(page, 'Inputs').click();
    await expectAccessible(page);
  });
}

for (const id of ['pipe-21', 'unroll-20', 'aes-gcm-ti']) {
  test(`a frame of ${id} that playback reaches is the one that its link opens`, async ({
    page,
  }) => {
    const drawn = () =>
      page.locator('.architecture').evaluate((view) =>
        Array.from(view.querySelectorAll('figure *'), (part) => {
          const attributes = Array.from(part.attributes, ({ name, value }) => `${name}=${value}`);
          const own = attributes.filter((text) => !/^id=|url\(/.test(text)).sort();
          return `${part.localName} ${own} ${part.children.length ? '' : part.textContent}`;
        }),
      );
    const cycle = async () =>
      Number(await page.locator('.architecture').getAttribute('data-cycle'));
    // It crosses from one read of 64 cycles into the next.
    await page.goto(`#/architectures/${id}?zeros=4096&speed=60&cycle=50`);
    await expect(readout(page)).toContainText(' of ');
    await button(page, 'Play').click();
    await expect.poll(cycle).toBeGreaterThan(70);
    await button(page, 'Pause').click();
    const paused = await page.getByRole('slider').inputValue();
    await atCycle(page, paused);
    await expect(page).toHaveURL(new RegExp(`cycle=${paused}\\b`));

    await expect(page.locator('figcaption').first()).toContainText(`Cycle ${paused}.`);
    await expect(page.locator('.panel .cursor')).toHaveCount(1);
    const played = await drawn();
    await page.reload();
    await expect.poll(drawn).toEqual(played);
  });
}

test('going back to a design while the next one loads simulates it afresh', async ({ page }) => {
  await page.goto('#/architectures/comb-4qr?zeros=64&cycle=3');
  await expect(readout(page)).toContainText('cycle 3 of');
  await page.route(/seq32-4qr.*\.netlist/, () => undefined);
  const requested = page.waitForRequest(/seq32-4qr.*\.netlist/);
  await page.goto('#/architectures/seq32-4qr?zeros=64&cycle=3');
  await requested;
  await page.goto('#/architectures/comb-4qr?zeros=64&cycle=9');
  await expect(page.locator('.architecture[data-design=comb-4qr][data-cycle="9"]')).toBeVisible();
});

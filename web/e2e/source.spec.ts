import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { chachaLab } from '../../hdl/board/tests/support.ts';
import { openssl } from '../test-support/oracle.ts';
import {
  button,
  copied,
  downloadedBy,
  expect,
  expectAccessible,
  expectPresentable,
  heading,
  notices,
  test,
} from './support.ts';

const link = (page, name) => page.getByRole('link', { name });
const marked = (page) => page.locator('.code mark');

/** The marked line matches, is in view, and is that line of the file that the page names. */
async function expectLine(page, pattern) {
  await expect(marked(page)).toHaveText(pattern);
  await expect(marked(page)).toBeInViewport();
  const [file, line] = (await page.getByTestId('source-file').textContent()).split(':');
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toBe(await marked(page).textContent());
}

test('task 14: from a register to its line, a bundle that matches, and a link to replay', async ({
  page,
  browser,
}) => {
  const [key, text] = [
    '5a'.repeat(32),
    'A student’s own message, which is long enough to need a second block.',
  ];
  await page.goto(`#/architectures/comb-4qr?${new URLSearchParams({ cycle: '22', key, text })}`);
  await button(page, 'state register').click();
  await expect(page.getByTestId('register-value')).toHaveText(/^(\w{8} ){16}$/);
  const value = await page.getByTestId('register-value').textContent();
  const [, cycles] = /of (\d+)/.exec(await page.getByTestId('readout').textContent());
  const frameLink = await copied(page);

  await link(page, 'Open the source').click();
  await expectLine(page, /state_t state_q;/);
  await expect(heading(page)).toHaveText(/declares state_q, a register of 512 bits/);
  const lineLink = await copied(page);

  await button(page, 'Download').click();
  await button(page, 'Nexys A7-100T').click();
  const ciphertext = openssl({
    key: Buffer.from(key, 'hex'),
    nonce: Buffer.from('000000090000004a00000000', 'hex'),
    counter: 1,
    message: Buffer.from(text),
  });
  const firstWord = ciphertext.match(/../g).slice(0, 4).reverse().join('');
  await expect(page.getByTestId('expected-output')).toHaveText(
    `First word${firstWord}Cycles${cycles}, after 12 of set-up`,
  );

  // hdl/board/tests/sim.test.ts runs `make sim` on the command's zips, so this must be one of those.
  const zip = await downloadedBy(page, () => button(page, 'Download the zip').click());
  const out = test.info().outputPath('bundle.zip');
  chachaLab([
    'bundle',
    '--design',
    'comb-4qr',
    '--board',
    'nexys-a7',
    '--key',
    key,
    '--text',
    text,
    '--out',
    out,
  ]);
  expect(zip.equals(readFileSync(out))).toBe(true);
  const wanted = ['sim/chacha_tb.sv', 'vivado/nexys-a7.xdc', 'vivado/bitstream.tcl', 'Makefile'];
  expect(Object.keys(unzipSync(zip))).toEqual(
    expect.arrayContaining(wanted.map((file) => `chacha-comb-4qr-nexys-a7/${file}`)),
  );

  const lecturer = await browser.newPage();
  await lecturer.goto(frameLink);
  await expect(lecturer.getByTestId('register-value')).toHaveText(value);
  await lecturer.goto(lineLink);
  await expectLine(lecturer, /state_t state_q;/);
  await lecturer.close();
});

for (const [frame, part, file, line] of [
  ['seq8-1qr?cycle=4', 'adder', 'chacha_quarter_sequential', /\bsum\b/],
  ['unroll-4?cycle=9', 'round logic 3', 'chacha_round', /state_o/],
  ['pipe-21?cycle=9', 'stage 12 register', 'chacha_stage', /state_q/],
  ['ti-1qr?cycle=8', 'carry register', 'chacha_masked_adder', /carry_q/],
  ['lc-1qr?cycle=8', 'decoder', 'chacha_decoder', /value_o/],
]) {
  test(`the ${part} of ${frame} reaches its line by keyboard, and Back returns`, async ({
    page,
  }) => {
    await page.goto(`#/architectures/${frame}`);
    await button(page, part).press('Enter');
    await expect(link(page, 'Open the source')).toBeVisible();
    await page.keyboard.press('s');
    await expectLine(page, line);
    await expect(page.getByTestId('source-file')).toContainText(`${file}.sv`);
    await page.goBack();
    await expect(button(page, part)).toHaveAttribute('aria-pressed', 'true');
  });
}

test('a round’s logic shows what its register took at that edge', async ({ page }) => {
  await page.goto('#/architectures/pipe-4?cycle=3');
  const value = page.getByTestId('register-value');
  await button(page, 'stage 2 logic').click();
  await expect(value).toHaveText(/^(\w{8} ){16}$/);
  const computed = await value.textContent();
  await button(page, 'key register').click();
  await expect(value).toHaveText(/^(\w{8} ){8}$/);
  await button(page, 'stage 2 register').press('Enter');
  await expect(value).toHaveText(computed);
});

test('a signal of the waveform links to its line', async ({ page }) => {
  await page.goto('#/architectures/unroll-2?panel=waveform');
  await link(page, 'Source of clk_slow_i').focus();
  await page.keyboard.press('Enter');
  await expectLine(page, /input .* clk_slow_i/);
});

test('the tree, the line numbers and the notes all move the address', async ({ page }) => {
  await page.goto('#/source/pipe-4');
  const tree = page.getByRole('navigation', { name: 'Modules' });
  await link(tree, /^u_stage ×4/).click();
  await link(tree, 'gen_stage[2].u_stage').click();
  await expect(tree.locator('.instance[aria-current]')).toContainText('Diagonal=1');
  await expect(page.locator('.line', { hasText: 'parameter bit Diagonal' })).toContainText(
    '1 in this instance',
  );

  await link(page, /^Line 8$/).click();
  await link(page, /^Line 10$/).click({ modifiers: ['Shift'] });
  await page.keyboard.press('Shift+ArrowDown');
  await expect(page).toHaveURL(/line=8-11/);
  await page.reload();
  await expect(marked(page)).toHaveCount(4);
  await expectAccessible(page);

  await link(page, 'watch 512 register bits').click();
  await expect(button(page, 'stage 2 register')).toHaveAttribute('aria-pressed', 'true');
});

test('a damaged link falls back with a notice', async ({ page }) => {
  await page.goto('#/source/pipe-4?file=gone.sv&line=3');
  await expect(notices(page)).toContainText('damaged “file” and “line”');
  await expect(heading(page)).toContainText('“Pipelined, 4 stages” is built from');
});

test('both panels can be presented, in the dark', async ({ page }) => {
  await page.goto('#/source/ti-4qr?signal=u_block.state_q&present=1&theme=dark');
  await expectLine(page, /state_q/);
  await expectPresentable(page);
  await expectAccessible(page);
  await button(page, 'Download').click();
  await expect(page.getByTestId('expected-output')).toContainText('e4e7f110');
  await expectPresentable(page);
  await expectAccessible(page);
});

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  button,
  savedIn,
  expect,
  expectAccessible,
  expectPresentable,
  exported,
  heading,
  test,
} from './support.ts';

const FILES = ['powerTraces.npy', 'fvrchoicefile.txt', 'dinFile.txt', 'phases.csv'];

const cause = (page) => page.getByRole('region', { name: 'Root cause' });
const leaking = (page, phase) => page.locator(`[data-phase=${phase}] .leaking`);

test('a spike names its phase, cycle and registers, and opens that cycle of the schematic', async ({
  page,
}) => {
  await page.goto('#/oscilloscope?design=aead&messages=2&zeros=16&present=1');
  await expect(heading(page)).toContainText(
    'At 2,000 traces, first-order leakage starts in the nonce phase',
  );
  await expect(page.locator('[data-message]')).toHaveText(['1: encrypt', '2: decrypt']);
  await expect(leaking(page, 'key')).toHaveAttribute('d', '');

  await button(page, 'AAD').click();
  await expect(heading(page)).toContainText('starts in the one-time key phase');
  await expect(leaking(page, 'nonce')).toHaveAttribute('d', '');
  await page.keyboard.press('Home');
  await page.keyboard.press('PageDown');
  await expect(page.getByTestId('phase')).toHaveText(
    'One-time key phase (1: encrypt). The bus already takes the first word of AAD.',
  );
  await expect(cause(page).getByRole('listitem').first()).toContainText('word_q registers');
  await expectPresentable(page);
  await expectAccessible(page);

  // The right end of the row is in the second message.
  const { x, y, width } = await page.locator('[data-phase=lengths] .phase').boundingBox();
  await page.mouse.click(x + width - 20, y + 5);
  await expect(page.getByTestId('phase')).toHaveText('Lengths phase (2: decrypt)');
  await expect(cause(page).getByRole('listitem').first()).toContainText('poly');
  await expect(page.getByTestId('operation')).toContainText(
    'Poly1305 multiplies its total by r (digit',
  );
  const sentence = await page.getByTestId('operation').textContent();
  expect(String(await exported(page, 'Leakage by phase', 'SVG'))).toContain('One-time key');
  await page.getByRole('link', { name: 'See the circuit', exact: true }).click();
  await expect(heading(page)).toHaveText(sentence);
  await page.keyboard.press('End');
  await expect(heading(page)).toContainText('the message is authentic');
});

test('the FOBOS files are the command’s, and give the same t in the leakage view', async ({
  page,
}, testInfo) => {
  await page.goto(
    '#/oscilloscope?design=aead&messages=2&text=hello&aad=01 02 03&traces=500&ports=0',
  );
  await expect(cause(page).getByRole('heading', { level: 2 })).toContainText('t =');
  const [, t] = /t = (\S+)/.exec(
    await cause(page).getByRole('heading', { level: 2 }).textContent(),
  );
  await button(page, 'Download').click();
  const folder = testInfo.outputPath();
  mkdirSync(folder, { recursive: true });
  const [, ...args] = (await page.locator('.command').textContent()).trim().split(' ');
  execFileSync(process.execPath, [resolve('cli/chacha-lab.js'), ...args], { cwd: folder });
  for (const name of FILES) {
    const file = readFileSync(await savedIn(folder, page, () => button(page, name).click()));
    expect(file.equals(readFileSync(`${folder}/capture/${name}`)), name).toBe(true);
  }
  await expectAccessible(page);

  await page.getByRole('link', { name: 'leakage view' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose files').click(),
  ]);
  await chooser.setFiles(FILES.map((name) => `${folder}/simulated-aead-${name}`));
  await expect(button(page, 'Simulated')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText(`(first-order t = ${t}, 500 traces)`);
});

test('settings that mean something else are dropped between the modes', async ({ page }) => {
  await page.goto(
    '#/oscilloscope?design=comb-4qr&campaign=attack&model=glitch&traces=100&messages=1',
  );
  await button(page, 'With Poly1305').click();
  await expect(heading(page)).toContainText('At 2,000 traces');
  await button(page, 'Nonce').click();
  await button(page, 'Three designs').click();
  await expect(button(page, 'Record 100,000 traces of each')).toBeVisible();
  await expect(page.getByText('This link has a damaged')).toHaveCount(0);
});

/** The main flows, which between them use every kind of file, worker and download of the site. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { addMatrix, hdf5File } from '../core/trace-files/formats/test-support/writeHdf5.ts';
import { capture } from './captures.ts';
import { button, downloadedBy, expect, expectLoaded, exported, heading, test } from './support.ts';

/** Within the page, so that nothing is loaded afresh. */
export async function go(page, route) {
  await page.evaluate((hash) => void (location.hash = hash), route);
}

export async function expectView(page, { except } = {}) {
  await expectLoaded(page);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(page.getByRole('alert').filter({ hasNotText: except })).toHaveCount(0);
}

export async function viewLinks(page) {
  const links = page.getByRole('navigation', { name: 'Views' }).locator('a');
  await expect(links.first()).toBeAttached();
  return links.evaluateAll((all) => all.map(({ hash, text }) => ({ route: hash, title: text })));
}

async function uploadHdf5(page) {
  const leaky = capture(1000, 50, (at, label, noise) => 100 * noise + (at === 40 ? 90 * label : 0));
  const labels = [...leaky.labels];
  const rows = labels.map((_, at) => [...leaky.values.subarray(at * 50, (at + 1) * 50)]);
  const content = await hdf5File((root) => {
    addMatrix(root, 'traces', rows, '<h', { chunks: [64, 50], compression: 'gzip' });
    root.create_dataset({ name: 'labels', data: labels.map((at) => ['fixed', 'random'][at]) });
  });
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(test.info().outputPath('traces.h5'), content);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose files').click(),
  ]);
  await chooser.setFiles(test.info().outputPath('traces.h5'));
  return leaky;
}

/** The share of a picture's pixels that differ from its corner's. */
function inkIn(page, png) {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      canvas.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    return pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length;
  }, png.toString('base64'));
}

export const FLOWS = {
  async 'every view'(page) {
    await go(page, '#/');
    for (const { route, title } of await viewLinks(page)) {
      await go(page, route);
      await expect(page).toHaveTitle(`${title} · ChaCha Lab`);
      await expectView(page);
    }
  },
  async 'the manual, from a view’s help'(page) {
    await go(page, '#/tradeoffs/length');
    await expectView(page);
    await button(page, 'What am I looking at?').click();
    await page.getByRole('link', { name: 'Read more in the manual' }).click();
    await expect(page.getByRole('heading', { name: 'Length', exact: true })).toBeInViewport();
  },
  async 'a quarter round'(page) {
    await go(page, '#/rounds?mode=quarter');
    await expect(page.getByTestId('readout')).toBeVisible();
    await page.keyboard.press('End');
    await expect(page.locator('main')).toContainText(/ea2a92f4.*cb1cf8ce.*4581472e.*5881c4bb/);
  },
  async 'a pipeline, and its figure as files'(page) {
    await go(page, '#/architectures/pipe-4?cycle=4');
    await expect(heading(page)).toContainText('Block 4 enters');
    await page.keyboard.press('PageDown');
    await expect(heading(page)).toContainText('Block 1 wraps');
    expect(String(await exported(page, 'Schematic', 'SVG'))).toContain('font/woff2;base64,d09GMg');
    expect(await inkIn(page, await exported(page, 'Schematic', 'PNG'))).toBeGreaterThan(0.05);
  },
  async 'a lesson'(page) {
    await go(page, '#/rounds?mode=diffusion&at=1&lesson=diffusion.a-diagonal-round');
    await expect(page.getByLabel('Your prediction')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('region', { name: 'Lesson' }).getByLabel('Answer')).toHaveText(
      '219',
    );
  },
  async homework(page) {
    await go(page, '#/homework?assignment=cipher-homework&seed=tour');
    await page.getByLabel('Your name or student number').fill('1001');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: '3. The first line' }).click();
    await expect(page.getByText('8 hex digits')).toBeVisible();
  },
  async 'a critical path'(page) {
    await go(page, '#/timing/comb-1qr');
    await expect(heading(page)).toContainText('4 additions');
  },
  async 'a choice of design'(page) {
    await go(page, '#/tradeoffs?slices=2000&mbps=2500');
    await expect(heading(page)).toContainText('pipe-4');
  },
  async 'the gadget editor'(page) {
    await go(page, '#/masking?scene=editor');
    const verdicts = page.getByRole('region', { name: 'Verdicts' });
    await expect(verdicts).toContainText('z is shared as 000 in 7 of the cases');
    await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'flex');
    await page.getByRole('textbox', { name: 'Gadget equations' }).press('ControlOrMeta+End');
    await page.keyboard.press('Enter');
    await page.keyboard.type('w0 = p');
    await expect(verdicts).toContainText('“p” is not defined');
  },
  async 'the oscilloscope'(page) {
    await go(page, '#/oscilloscope?design=comb-4qr&traces=20000');
    await expect(heading(page)).toContainText(/leakage detected/i, { timeout: 60_000 });
  },
  async 'an HDF5 file, a sample set and their report'(page) {
    await go(page, '#/leakage');
    await button(page, 'Their files').click();
    const labels = await downloadedBy(page, () =>
      page.getByText('simulated-labels.npy').first().click(),
    );
    await page.keyboard.press('Escape');
    expect(labels.toString('latin1')).toContain('NUMPY');
    const leaky = await uploadHdf5(page);
    await button(page, 'Run the test').click();
    await expect(page.locator('[data-lane^="First order"]')).toContainText(
      `max |t| ${Math.abs(leaky.welch(40)).toFixed(1)}`,
    );
    await button(page, 'Add traces').click();
    await page.getByRole('button', { name: /^Control/ }).click();
    await expect(heading(page)).toContainText('No first-order leakage detected with 2,000 traces');
    await button(page, 'Export').click();
    await button(page, 'HTML').click();
    await page.getByRole('checkbox', { name: 'traces.h5' }).check();
    const report = await downloadedBy(page, () => button(page, 'Save the report').click());
    expect(String(report)).toMatch(/traces\.h5.* src="data:image\/svg/s);
    await page.keyboard.press('Escape');
  },
  async 'source and a bundle'(page) {
    await go(page, '#/source/ti-4qr?signal=u_block.state_q');
    await expect(page.locator('.code mark')).toContainText('state_q');
    await button(page, 'Download').click();
    await expect(page.getByTestId('expected-output')).toContainText('e4e7f110');
    const zip = await downloadedBy(page, () => button(page, 'Download the zip').click());
    expect(Object.keys(unzipSync(zip)).join()).toContain('/sim/chacha_tb.sv');
  },
};

export async function tour(page) {
  test.slow();
  for (const [name, flow] of Object.entries(FLOWS)) await test.step(name, () => flow(page));
}

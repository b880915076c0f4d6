/** The next steps from a result: cleaning, pairs of samples, the χ² test and the search. */
import { capture } from './captures.ts';
import { choose, chosenSample, drop, inspector, lane, saved, tested } from './leakagePage.ts';
import { button, expect, heading, readout, test } from './support.ts';

/** Two shares, at samples 240 to 259 and 280 to 299, under drift, noise and a tone of 0.2 cycles a sample. */
const MASKED = (() => {
  let [trace, mask, other] = [0, 0, 0];
  return capture(5000, 400, (sample, label, noise) => {
    if (sample === 0) trace++;
    if (sample === 10) mask = noise;
    if (sample === 11) other = noise;
    const share = { 12: mask, 14: label ? other : mask }[Math.floor(sample / 20)] ?? 0;
    const tone = 60 * Math.sin(0.4 * Math.PI * sample);
    return 150 * Math.sin(trace / 500) + 20 * share + tone + 100 * noise;
  }).files();
})();

const figure = (page, name) => page.getByRole('figure', { name });
const steps = (page) => page.getByRole('region', { name: 'Preprocessing' }).getByRole('listitem');

async function dragAcross(page, name, [fromX, fromY], [toX, toY]) {
  const { x, y, width, height } = await figure(page, name)
    .locator('.gestures .overlay')
    .boundingBox();
  await page.mouse.move(x + fromX * width, y + fromY * height);
  await page.mouse.down();
  await page.mouse.move(x + toX * width, y + toY * height, { steps: 3 });
  await page.mouse.up();
}

async function searched(page) {
  await tested(page, MASKED);
  await expect(heading(page)).not.toContainText('Leakage detected');
  await button(page, 'Look for a hidden leak').click();
  await expect(
    page.getByText(/pairs in 5,000 traces, over \d trials, take about .* \(estimated\)/),
  ).toBeVisible();
  await button(page, 'Run the tests').click();
  await expect(heading(page)).toContainText('Leakage detected in pairs of samples');
}

test('a masked capture is found to leak by someone who only follows the next steps', async ({
  page,
}) => {
  await searched(page);
  await expect(heading(page)).toContainText(/at samples 2[45]\d and 2[89]\d of the files/);
  await expect(chosenSample(page)).toContainText(/^Samples 2[45]\d and 2[89]\d/);
  await expect(figure(page, 'Joint distributions')).toContainText(
    /correlation of 0\.[2-5]\d* in the fixed class, and −?0(\.0\d*)? in the random class/,
  );

  const [peak, whole] = [await chosenSample(page).textContent(), await readout(page).textContent()];
  await dragAcross(page, 'Pairs of samples', [0.1, 0.3], [0.4, 0.6]);
  await expect(readout(page)).not.toHaveText(whole);
  await dragAcross(page, 'Pairs of samples', [0.3, 0.3], [0.3, 0.3]);
  await expect(chosenSample(page)).not.toContainText('the peak');
  const other = await chosenSample(page).textContent();

  await page.reload();
  await expect(chosenSample(page)).toHaveText(other);
  await button(page, 'The strongest pair').click();
  await expect(chosenSample(page)).toHaveText(peak);
  await choose(page, MASKED, 'Choose them again');
  await expect(figure(page, 'Joint distributions')).toBeVisible();
});

test('a search’s JSON opens with its heat map, steps and trials', async ({ page }) => {
  await searched(page);
  const verdict = await page.locator('.verdict').evaluate((span) => span.lastChild.textContent);
  const buffer = await saved(page, 'JSON');
  const json = JSON.parse(buffer);
  expect(json.pairs_t).toHaveLength(json.pairs.count);
  await button(page, 'Remove this result').click();
  await drop(page, [{ name: 'result.json', buffer }]);
  await expect(heading(page)).toContainText(verdict);
  await expect(
    figure(page, 'Pairs of samples').locator('path.shade-3, path.shade-4'),
  ).not.toHaveCount(0);
  await expect(page.getByTestId('tested')).toContainText(
    'after removing each trace’s mean, averaging',
  );
  await expect(inspector(page).getByRole('row')).toHaveCount(1 + json.search.trials.length);
});

test('the preview offers the step for drift, and a band of the spectrum becomes a filter', async ({
  page,
}) => {
  await tested(page, MASKED);
  await button(page, 'Clean the traces').click();
  await expect(page.getByText('The level drifts from trace to trace.')).toBeVisible();
  await button(page, 'Remove the mean').click();
  await expect(lane(page, 'After the steps')).toBeVisible();
  await expect(page.getByText('The level drifts')).toBeHidden();

  await page.getByLabel('Sample rate').fill('500 MS/s');
  await page.keyboard.press('Enter');
  await expect(figure(page, 'Spectrum')).toContainText(/It is strongest at (99\.\d|100) MHz/);
  await expect(figure(page, 'Preview of the steps')).toContainText('400 ns');
  await expect(page.locator('.cleaning')).toHaveAttribute('aria-busy', 'false');
  await dragAcross(page, 'Spectrum', [0.34, 0.8], [0.46, 0.8]);
  await button(page, 'Remove this band').click();
  await expect(steps(page).last().getByLabel('From')).toHaveValue(/^8[45][.\d]*MHz$/);
  await expect(figure(page, 'Spectrum')).not.toContainText(/It is strongest at (99\.\d|100) MHz/);

  await page.getByLabel('Add a step').selectOption('average');
  await steps(page).last().getByLabel('Samples').fill('4000');
  await expect(steps(page).last().getByRole('alert')).toContainText('from 1 to 400');
  await expect(button(page, 'Run the tests')).toBeDisabled();
  await steps(page).last().getByLabel('Samples').fill('20');
  await button(page, 'Move step 3 earlier').click();

  await button(page, 'Choose the tests').click();
  await page.getByLabel('Test the samples after my steps').check();
  await page.getByLabel('Largest lag').fill('abc');
  await expect(button(page, 'Run the tests')).toBeDisabled();
  await page.getByLabel('Largest lag').fill('60');
  await page.getByLabel('Pearson’s χ² test').check();
  await expect(page.getByText(/^21,030 pairs in 5,000 traces/)).toBeVisible();
  await button(page, 'Run the tests').click();
  await expect(heading(page)).toContainText(
    /in pairs of samples, most strongly at samples 2[45]\d and 2[89]\d/,
  );
  await expect(page.getByTestId('tested')).toContainText(
    'mean, averaging 20 samples and a band-stop filter',
  );
  await expect(figure(page, 'Pairs of samples')).toContainText('Time apart');

  await button(page, 'χ²').click();
  await expect(heading(page)).toContainText('No leakage detected by the χ² test');
  await expect(figure(page, 'Histograms')).toContainText(/2,\d{3} fixed traces/);
});

test('a link opens the steps of a sample capture, and the browser’s Back leaves them', async ({
  page,
}) => {
  await page.goto('#/leakage?try=messy&next=clean&pre=dc;average:8');
  await expect(steps(page)).toHaveText([/1\. Remove the mean/, /2\. Moving average/]);
  await button(page, 'Choose the tests').click();
  await page.getByLabel('Search for me').check();
  await page.goBack();
  await button(page, 'Remove step 2').click();
  await expect(page).toHaveURL(/next=clean&pre=dc(&|$)/);
  await button(page, 'Run the tests').click();
  await expect(heading(page)).toContainText('Leakage detected in pairs of samples');
  await expect(page).not.toHaveURL(/next=/);
});

test('a search that is run again from its settings is a search again, from the user’s own steps', async ({
  page,
}) => {
  await searched(page);
  const scope = await page.getByTestId('tested').textContent();
  await button(page, 'Test again with other settings').click();
  await button(page, 'Run the test').click();
  await expect(heading(page)).toContainText('searched (2): Leakage detected in pairs');
  await expect(page.getByTestId('tested')).toHaveText(scope);
  await button(page, 'Look for a hidden leak').click();
  await expect(page.getByLabel('Search for me')).toBeChecked();
  await expect(page).not.toHaveURL(/pre=/);
});

import { BLOCK_STATES, VECTORS } from '../test-support/rfc8439.ts';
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

const words = (page) => page.getByTestId('word').filter({ visible: true });
const grid = (page, title) => page.getByTestId(title).locator('text');
const bytes = (hex) => hex.match(/../g);
const binary = (word) => word.toString(2).padStart(32, '0');

async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

async function open(page, query) {
  await page.goto(`#/rounds?${query}`);
  await expect(page.locator('svg[data-figure]')).toBeVisible();
}

/** The indices of the state's words, as they stand on the screen. */
function arrangement(page) {
  return words(page).evaluateAll((labels) =>
    labels
      .map((label, word) => ({ word, box: label.parentElement.firstChild.getBoundingClientRect() }))
      .sort((one, other) => Math.round((one.box.y - other.box.y) / 20) || one.box.x - other.box.x)
      .map(({ word }) => word)
      .join(' '),
  );
}

test('a clicker steps the quarter round of section 2.1.1 to its result, and back', async ({
  page,
}) => {
  await open(page, 'mode=quarter&present=1');
  const inputs = ['11111111', '01020304', '9b8d6f43', '01234567'];
  await expect(words(page)).toHaveText(inputs);
  await press(page, 'PageDown');
  await expect(heading(page)).toContainText('add b to a, which gives 12131415');
  await press(page, 'PageDown', 11);
  await expect(words(page)).toHaveText(['ea2a92f4', 'cb1cf8ce', '4581472e', '5881c4bb']);
  await expect(heading(page)).toContainText('ea2a92f4 cb1cf8ce 4581472e 5881c4bb');
  await expect(page.getByTestId('value')).toHaveCount(12);
  await press(page, 'PageUp', 12);
  await expect(words(page)).toHaveText(inputs);
  await expect(page.getByTestId('value')).toHaveCount(0);
});

test('the bit strip draws the carries of an addition and the result of a rotation', async ({
  page,
}) => {
  await open(page, 'mode=quarter&at=1&words=800000ff,80000001,00000000,0000abcd');
  await expect(page.getByTestId('bits-before')).toHaveText(binary(0x800000ff));
  await expect(page.getByTestId('bits-operand')).toHaveText(binary(0x80000001));
  await expect(page.getByTestId('bits-result')).toHaveText(binary(0x100));
  const carries = page.getByTestId('carries').locator('g');
  expect(await carries.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.bit)))).toEqual(
    [0, 1, 2, 3, 4, 5, 6, 7, 31],
  );
  const delays = await carries.evaluateAll((all) =>
    all.map((carry) => parseFloat(getComputedStyle(carry).animationDelay)),
  );
  expect(delays.slice(1).every((delay, index) => delay > delays[index])).toBe(true);
  await press(page, 'PageDown', 2);
  await expect(page.getByTestId('bits-result')).toHaveText(binary(0xaacd0000));
});

test('typed words reach the circuit and the link, and a bad one says why', async ({ page }) => {
  await open(page, 'mode=quarter&at=12');
  await button(page, 'Words').click();
  // The example of section 2.2.1.
  for (const [letter, word] of Object.entries({
    a: '0x516461B1',
    b: '2a5f714c',
    c: '53372767',
    d: '3d631689',
  }))
    await page.getByLabel(`Word ${letter}`).fill(word);
  const result = ['bdb886dc', 'cfacafd2', 'e46bea80', 'ccc07c79'];
  await expect(words(page)).toHaveText(result);
  await page.getByLabel('Word d').fill('123456789');
  await expect(page.getByText('Word d has 9 hex digits; it needs 1 to 8.')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(words(page)).toHaveText(result);
});

test('a block passes through the states of section 2.3.2 to its keystream', async ({ page }) => {
  await open(page, 'step=round');
  await expect(words(page)).toHaveText(BLOCK_STATES.initial);
  await press(page, 'PageDown', 20);
  await expect(heading(page)).toContainText('Round 20');
  await expect(words(page)).toHaveText(BLOCK_STATES.afterRounds);
  await press(page, 'PageDown', 2);
  await expect(grid(page, 'After 20 rounds')).toHaveText(BLOCK_STATES.afterRounds);
  await expect(grid(page, 'Output words')).toHaveText(BLOCK_STATES.output);
  await button(page, 'Show word 13 in detail').click();
  await expect(page.getByTestId('bits-result')).toHaveText(binary(0xb94e16de));
  await press(page, 'PageDown');
  await expect(grid(page, 'Keystream')).toHaveText(bytes(VECTORS[0].ciphertext));
});

test('the last step encrypts the first block of the message, however short', async ({ page }) => {
  const { nonce, plaintext, ciphertext } = VECTORS.find(({ section }) => section === '2.4.2');
  await open(page, `at=9999&nonce=${nonce}&hex=${plaintext}`);
  await expect(heading(page)).toContainText('first 64 bytes');
  await expect(grid(page, 'Ciphertext')).toHaveText(bytes(ciphertext).slice(0, 64));
  await open(page, `at=9999&nonce=${nonce}&text=La&detail=9`);
  await expect(grid(page, 'Ciphertext')).toHaveText(['6e', '2e']);
  await expect(page.getByTestId('bits-result')).toHaveText('0110111000101110');
  await open(page, 'at=9999&zeros=0');
  await expect(heading(page)).toContainText('The message is empty');
});

test('eight rounds give the keystream of ChaCha8', async ({ page }) => {
  await open(page, `key=${'00'.repeat(32)}&nonce=${'00'.repeat(12)}&counter=0&at=9999`);
  await page.getByLabel('Rounds', { exact: true }).selectOption('8');
  await expect(page.getByTestId('Keystream')).toHaveText(/^3e00ef2f895f40d67f5bb8e81f09a5a1/);
});

test('rows slide so that diagonals line up, and slide back', async ({ page }) => {
  const inOrder = '0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15';
  await open(page, '');
  await button(page, 'Next round').click();
  await press(page, 'PageDown');
  await expect(heading(page)).toContainText('Round 2 mixes each diagonal');
  expect(await arrangement(page)).toBe(inOrder);
  await press(page, 'PageDown');
  await expect.poll(() => arrangement(page)).toBe('0 1 2 3 5 6 7 4 10 11 8 9 15 12 13 14');
  await button(page, 'Next quarter').click();
  await expect(readout(page)).toHaveText('Round 2, step 12 of 48');
  await button(page, 'Next round').click();
  await press(page, 'PageDown');
  await expect.poll(() => arrangement(page)).toBe(inOrder);
});

test('playing runs to the end', async ({ page }) => {
  await open(page, 'rounds=8&step=quarter&speed=100');
  await button(page, 'Play').click();
  await expect(readout(page)).toHaveText('Encryption');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a clicker reveals 35 differing bits in four words, then 219 in sixteen', async ({ page }) => {
  await open(page, 'mode=diffusion&present=1');
  const differing = page.locator('.bit.differs');
  await expect(differing).toHaveAttribute('data-flip', '4.0');
  await expect(page.getByRole('figure')).not.toContainText(/\b(35|219)\b/);
  await press(page, 'PageDown');
  await expect(heading(page)).toContainText('35 bits differ in 4 words');
  await expect(differing).toHaveCount(35);
  await expect(page.getByTestId('point')).toHaveCount(2);
  await press(page, 'PageDown');
  await expect(heading(page)).toContainText('219 bits differ in all 16 words');
  await expect(differing).toHaveCount(219);
  await press(page, 'PageUp');
  await expect(differing).toHaveCount(35);
});

test('any bit can be flipped by pointer or keyboard, and Back undoes a click', async ({ page }) => {
  await open(page, 'mode=diffusion');
  const differing = page.locator('.bit.differs');
  await page.locator('[data-flip="12.30"]').click();
  await expect(differing).toHaveAttribute('data-flip', '12.30');
  await page.getByLabel('Bit to flip').press('ArrowDown');
  await expect(heading(page)).toContainText('bit 31 of word 12');
  await page.goBack();
  await expect(differing).toHaveAttribute('data-flip', '4.0');
});

test('a damaged link falls back, and says so', async ({ page }) => {
  await open(page, 'rounds=7&at=x&words=12');
  await expect(notices(page)).toContainText('“rounds”');
  await expect(words(page)).toHaveText(BLOCK_STATES.initial);
});

test('an export holds the values drawn and where they come from', async ({ page }) => {
  await open(page, 'at=991');
  const svg = (await exported(page, 'Block function', 'SVG')).toString();
  for (const word of BLOCK_STATES.afterRounds) expect(svg).toContain(word);
  expect(svg).toContain('simulated by the reference cipher');
  const png = await exported(page, 'Block function', 'PNG');
  expect(png.subarray(1, 4).toString()).toBe('PNG');
});

test('reduced motion leaves nothing moving', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, 'mode=quarter');
  await press(page, 'PageDown');
  await expect(page.getByTestId('bits-result')).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

const FRAMES = [
  'at=0',
  'at=50',
  'at=55',
  'at=992',
  'at=993',
  'at=994',
  'mode=quarter&at=12',
  'mode=diffusion',
  'mode=diffusion&at=20',
];

test('every kind of frame fits a projector', async ({ page }) => {
  for (const frame of FRAMES) {
    await open(page, `present=1&${frame}`);
    await expectPresentable(page);
  }
});

for (const [theme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', { width: 390, height: 844 }],
]) {
  test(`axe passes in the ${theme} theme, ${viewport.width} px wide`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const frame of ['at=55', 'at=992', 'mode=quarter&at=3', 'mode=diffusion&at=2']) {
      await open(page, `theme=${theme}&${frame}`);
      await expectAccessible(page);
    }
  });
}

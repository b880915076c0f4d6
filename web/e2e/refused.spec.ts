import { button, expect, expectAccessible, openView, test } from './support.ts';

const mark = (page) => page.getByRole('note', { name: 'Out of date' });
const field = (page, name) => page.getByRole('textbox', { name: new RegExp(`^${name}`) });

/** A route, the button that opens its form, and one of its fields. */
const FORMS = [
  ['#/architectures/comb-4qr?panel=ciphertext', 'Inputs', 'Key'],
  ['#/architectures/aead', 'AAD and tag', 'Tag to check'],
  ['#/rounds?mode=quarter', 'Words', 'Word c'],
  ['#/record', 'Inputs', 'IV'],
  ['#/masking?scene=shares&bits=32', undefined, 'Word'],
  ['#/oscilloscope?scene=test', 'Settings', 'Noise'],
  ['#/attack?traces=1000', 'Settings', 'Key'],
  ['#/software?scene=poly1305', 'Key and message', 'As hex'],
  ['#/software?scene=scalar', 'Scalar', 'In hex'],
];

test('every form marks the result of its earlier value, and leads back to the field', async ({
  page,
}) => {
  test.slow();
  for (const [route, opener, name] of FORMS) {
    await test.step(route, async () => {
      await page.goto(route);
      if (opener) await button(page, opener).click();
      const earlier = await field(page, name).inputValue();
      await field(page, name).fill('12z');
      await expect(mark(page)).toContainText(`“${name}”`);
      if (opener) await button(page, opener).click();
      await expect(field(page, name)).toHaveCount(opener ? 0 : 1);

      await button(page, 'Correct it').click();
      await expect(field(page, name)).toBeFocused();
      await expect(field(page, name)).toHaveValue('12z');
      await button(page, 'Discard it').dispatchEvent('click');
      await expect(field(page, name)).toHaveValue(earlier);
      await expect(mark(page)).toHaveCount(0);
      await page.goto('about:blank');
    });
  }
});

test('a short key marks every view that uses the key, until it is corrected', async ({ page }) => {
  await page.goto('#/rounds');
  await button(page, 'Inputs').click();
  await field(page, 'Key').fill('abcd');
  await expectAccessible(page);
  for (const view of ['Race', 'Software', 'Attack', 'TLS']) {
    await openView(page, view);
    await expect(page).toHaveTitle(new RegExp(view));
    // The first race has inputs of its own.
    if (view === 'Race') await page.getByText('Race other designs').click();
    await expect(mark(page)).toContainText('earlier inputs');
  }
  await button(page, 'Correct it').click();
  await expect(page).toHaveTitle(/Rounds/);
  await expect(field(page, 'Key')).toBeFocused();
  await field(page, 'Key').fill('abcd'.repeat(16));
  await expect(mark(page)).toHaveCount(0);
});

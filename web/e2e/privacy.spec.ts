import {
  button,
  copied,
  expect,
  expectAccessible,
  expectLoaded,
  heading,
  openView,
  test,
} from './support.ts';

const hexOf = (text) => Buffer.from(text).toString('hex');
/** Every value that these tests type has one of these in it. */
const MARKER = /c0ffee|marker|6d61726b6572/i;
const hex = (bytes) => 'c0ffee'.padEnd(2 * bytes, '5a');
const KEY = hex(32);

/** A route, the button that opens its form, and each field with what is typed there. */
const FORMS = [
  ['#/architectures/comb-4qr', 'Inputs', { Key: KEY, Nonce: hex(12), Message: 'marker' }, 'Text'],
  ['#/source/comb-4qr?panel=download', 'Inputs', { Message: hexOf('marker') }, 'Hex'],
  ['#/architectures/aead', 'AAD and tag', { AAD: hex(5), 'Tag to check': hex(16) }],
  ['#/rounds?mode=quarter', 'Words', { 'Word b': hex(4) }],
  ['#/record', 'Inputs', { Content: 'marker', Key: KEY, IV: hex(12) }],
  ['#/stream?scene=reuse', undefined, { 'Message 1': 'marker', 'Message 2': 'a marker' }],
  ['#/masking?scene=shares&bits=32', undefined, { 'Word, in hex': hex(4) }],
  ['#/oscilloscope?design=aead&traces=20', 'Settings', { 'Fixed AAD': hex(4) }],
  ['#/attack?traces=1000', 'Settings', { Key: KEY }],
  ['#/software?scene=poly1305', 'Key and message', { Key: KEY, 'As text': 'marker' }],
  ['#/software?scene=timing', 'Scalar', { 'In hex': KEY }],
];

const field = (page, name) =>
  page.getByRole('textbox', { name: new RegExp(`^${name}( (\\d|of|as|up|in|this).*)?$`) });
const example = (page) => page.getByRole('complementary', { name: 'Example' });
const ciphertext = (page) => page.getByLabel('Ciphertext in hex');

async function expectForm(page, opener, values) {
  if (opener) await button(page, opener).click();
  for (const [name, value] of Object.entries(values))
    await expect(field(page, name)).toHaveValue(value);
  if (opener) await page.keyboard.press('Escape');
}

/** All that a browser would record, or could be made to with a middle click. */
function exposed(page) {
  return page.evaluate(() =>
    JSON.stringify([
      location.href,
      history.state,
      window.navigation.entries().map(({ url }) => url),
      [...document.querySelectorAll('[href]')].map((link) => link.getAttribute('href')),
      document.title,
      { ...localStorage },
    ]),
  );
}

const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });

for (const [route, opener, values, form] of FORMS) {
  test(`what is typed in ${route} is only in the tab and a copied link`, async ({
    page,
    browser,
  }) => {
    const visited = [];
    page.on('framenavigated', (frame) => visited.push(frame.url()));
    await page.goto(route);
    if (opener) await button(page, opener).click();
    if (form) await button(page, form).click();
    for (const [name, value] of Object.entries(values)) {
      await field(page, name).fill(value);
      await field(page, name).blur();
    }
    await page.keyboard.press('Escape');
    const link = await copied(page);
    expect((await exposed(page)) + visited.join()).not.toMatch(MARKER);
    await page.reload();
    await expectForm(page, opener, values);

    const stranger = await browser.newPage({ serviceWorkers: 'block' });
    await stranger.goto(page.url());
    await expect(heading(stranger)).toContainText('This address leaves out the');
    await expect(stranger.getByRole('textbox')).toHaveCount(Object.keys(values).length);
    await stranger.goto(link);
    await expectForm(stranger, opener, values);
    expect(await exposed(stranger)).not.toMatch(MARKER);
    await stranger.close();
  });
}

test('an address without its inputs asks for them, or shows the example as such', async ({
  page,
  context,
}) => {
  await page.goto(`#/architectures/comb-4qr?panel=ciphertext&key=${KEY}&text=marker`);
  await expect(ciphertext(page)).toHaveValue(/^[\da-f]{12}$/);
  const senders = await ciphertext(page).inputValue();
  const [duplicate] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await expect(ciphertext(duplicate)).toHaveValue(senders);
  await duplicate.close();

  const tab = await context.newPage();
  await tab.goto(await copied(page, 'Copy a link without typed inputs'));
  const asks = () =>
    expect(heading(tab)).toHaveText('This address leaves out the key and message.');
  await asks();
  await expectAccessible(tab);

  // A view that uses neither opens, and the next that does asks again.
  await openView(tab, 'Trade-offs');
  await expect(tab.getByRole('button', { name: 'Share and export' })).toBeVisible();
  await openView(tab, 'Race');
  await asks();
  await tab.goBack();
  await tab.goBack();

  await button(tab, 'Show the example instead').click();
  await tab.reload();
  await expect(example(tab)).toContainText('the example’s key and message');
  await expect(ciphertext(tab)).toHaveValue(/^10f1e7e4/);

  await button(tab, 'Type the inputs').click();
  await field(tab, 'Key').fill('c0ffee');
  await button(tab, 'Use what I typed').click();
  await expect(field(tab, 'Key')).toHaveAccessibleDescription(/6 hex digits/);
  await field(tab, 'Key').fill(KEY);
  await button(tab, 'Use what I typed').click();
  await expect(example(tab)).toContainText('the example’s message,');
  await button(tab, 'Type the inputs').click();
  await field(tab, 'Message').fill('marker');
  await button(tab, 'Use what I typed').click();
  await expect(ciphertext(tab)).toHaveValue(senders);
  await expect(example(tab)).toHaveCount(0);
  expect(await exposed(tab)).not.toMatch(MARKER);
});

for (const storage of ['open', 'blocked']) {
  test(`Back and Forward restore each step’s message, with storage ${storage}`, async ({
    page,
  }) => {
    if (storage === 'blocked') await blockStorage(page);
    await page.goto('#/architectures/comb-4qr?text=first');
    await openView(page, 'Rounds');
    await expect(page).toHaveTitle(/Rounds/);
    await button(page, 'Inputs').click();
    await field(page, 'Message').clear();
    await field(page, 'Message').pressSequentially('second');
    await page.goBack();
    await expect(page).toHaveTitle(/Architectures/);
    await expectForm(page, 'Inputs', { Message: 'first' });
    await page.goForward();
    await expect(page).toHaveTitle(/Rounds/);
    await expectForm(page, 'Inputs', { Message: 'second' });

    await page.reload();
    if (storage === 'blocked') await expect(heading(page)).toContainText('leaves out the message');
    else {
      await expectForm(page, 'Inputs', { Message: 'second' });
      const held = await page.evaluate(() => sessionStorage.getItem('chacha-lab.inputs.v1'));
      expect(JSON.parse(held)).toHaveLength(2);
    }
  });
}

test('a refused clipboard shows the whole link, selected', async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await page.goto(`#/architectures?key=${KEY}`);
  await expectLoaded(page);
  await button(page, 'Share and export').click();
  await expect(page.getByText('Both contain the key in use here')).toBeVisible();
  await button(page, 'Copy HTML that embeds it').click();
  await expect(page.getByLabel('Text to copy')).toHaveValue(new RegExp(`<iframe.*key=${KEY}`));
  await expect(page.getByLabel('Text to copy')).toBeFocused();
});

test('a length of zeros that the user sets is not called the example’s message', async ({
  page,
}) => {
  await page.goto('#/rounds?omitted=key,text');
  await button(page, 'Show the example instead').click();
  await button(page, 'Inputs').click();
  await field(page, 'Message').fill('5');
  await expect(example(page)).toContainText('the example’s key,');
  await button(page, 'Use RFC 8439’s example').click();
  await expect(example(page)).toHaveCount(0);
});

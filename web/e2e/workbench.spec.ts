import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { MASKED_AND, MULTIPLIER } from '../test-support/userCores.ts';
import { expectSuitsEveryScreen } from './layout.ts';
import {
  button,
  copied,
  downloadedBy,
  expect,
  expectAccessible,
  heading,
  notices,
  savedIn,
  test,
} from './support.ts';

const SLOW = { timeout: 90_000 };
const TEMPLATE = '#/workbench?template=quarter-round';

const editor = (page) => page.getByRole('textbox', { name: 'Source text' });
const tile = (page, name) => page.getByTestId(name);
const problems = (page) => page.getByRole('list', { name: 'Problems' });
const expectHeading = (page, text) => expect(heading(page)).toHaveText(text, SLOW);
const expectSaved = (page) => expect(page.locator('[data-storage=saved]')).toBeVisible();

test.beforeEach(() => test.slow());

/** Selects the text with the editor's own search, and types over it. */
async function replace(page, from, to) {
  await editor(page).press('ControlOrMeta+Home');
  await editor(page).press('ControlOrMeta+f');
  const find = page.getByRole('textbox', { name: 'Find' });
  await find.fill(from);
  await find.press('End');
  await find.press('Enter');
  await find.press('Escape');
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe(from);
  await page.keyboard.insertText(to);
}

async function bring(page, files) {
  await page.goto('#/workbench');
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await page.locator('input[type=file][multiple]').setInputFiles(chosen);
}

async function fillIn(scope, label, text) {
  await scope.getByLabel(label, { exact: true }).fill(text);
  await scope.getByLabel(label, { exact: true }).press('Enter');
}

async function openIn(page, view) {
  await button(page, 'Project').click();
  await page
    .getByRole('navigation', { name: 'Open this design in' })
    .getByRole('link', { name: view })
    .click();
}

test('a spike leads to its line, and a repair there brings |t| into the band @firefox', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await page.goto('#/oscilloscope?design=ti-4qr-free-running');
  await page
    .getByRole('link', { name: /^Source of .*carry_q/ })
    .first()
    .click(SLOW);
  await expect(page.getByTestId('source-file')).toContainText('chacha_masked_adder.sv:');
  expect(fetched.join()).not.toContain('.yosys');
  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(page.locator('.cm-activeLine')).toContainText('carry_q;');
  await expectHeading(page, /output is right. The design shows first-order leakage.* is 16.4/);

  await replace(page, "FreeRunning ? '1 : ripple_i.carry", 'ripple_i.carry');
  await expect(tile(page, 'leakage')).toContainText('out of date');
  await expectHeading(
    page,
    /output is right. No first-order leakage is detected.* is [0-4]\.\d+, where it was 16.4/,
  );
  const plot = page.getByRole('group', { name: 'Details' });
  await expect(plot).toContainText(/Before.*max \|t\| 16.4.*Now.*no sample beyond the band/);
  await button(page, 'Changes').click();
  await expect(page.locator('.cm-deletedChunk')).toContainText('FreeRunning');

  await openIn(page, 'Oscilloscope');
  await expectHeading(page, /\(my-ti-4qr-\w+\): .*(no first|second)-order leakage/);
});

test('an error is marked on its line, and a parameter is a control that explains itself', async ({
  page,
}) => {
  await page.goto('#/workbench?design=comb-4qr&file=common/chacha_quarter_round.sv');
  await expectHeading(page, 'The output is right. The first block takes 38 cycles.');
  await replace(page, 'c0 + d1', 'c0 + d9');
  await expect(problems(page)).toContainText(
    /chacha_quarter_round.sv:22.*undeclared identifier 'd9'/,
    SLOW,
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('d9');
  await expect(tile(page, 'check')).toContainText('out of date');
  await editor(page).press('ControlOrMeta+z');
  await expect(problems(page)).toBeHidden();

  await button(page, 'Set-up').click();
  await fillIn(page, 'Units', '3');
  await expectHeading(page, 'These parameters are not possible. Units must be 1, 2 or 4.');
  await fillIn(page, 'Units', '1');
  await expectHeading(
    page,
    'The output is right. The first block takes 98 cycles, where it took 38 cycles.',
  );
  await expect(page.getByRole('figure', { name: 'Schematic' })).toBeVisible();

  await button(page, 'Source').click();
  await page.getByLabel('File', { exact: true }).selectOption('iterative/chacha_iterative.sv');
  await replace(page, 'u_block', 'u_rounds');
  await expect(page.getByText(/schematic needs the signal u_block/)).toBeVisible(SLOW);
  await expect(page.getByRole('figure', { name: 'Block diagram' })).toBeVisible();

  await openIn(page, 'Race');
  await expectHeading(page, /Which will finish first/);
  await expect(page.getByTestId(/^lane-my-comb-4qr-/)).toBeVisible();
  await page.goBack();
  await openIn(page, 'Board bundle');
  const zip = unzipSync(
    await downloadedBy(page, () => page.getByRole('button', { name: /\.zip|Download .+/ }).click()),
  );
  const [, top] = Object.entries(zip).find(([path]) => path.endsWith('chacha_iterative.sv'));
  expect(Buffer.from(top).toString()).toContain('u_rounds');
});

test('a core with its own ports is set up in a form, and the command gives the page’s results', async ({
  page,
}) => {
  await bring(page, { '<b>my core.v': MASKED_AND.text });
  await expectHeading(page, /not checked/);
  await expect(page.getByLabel('Role of fresh')).toHaveValue('random');
  await expect(page.getByLabel('Name for a1')).toHaveValue('a');
  await fillIn(page, 'Cycles to wait', '3');
  await button(page, 'Add a test vector').click();
  const vector = page.getByRole('group', { name: 'Vector 1' });
  await fillIn(vector, 'a', 'd');
  await fillIn(vector, 'gives q', '4');
  await expectHeading(
    page,
    'The output is wrong: in cycle 3, q in vector 1 is 0, and should be 4.',
  );
  await fillIn(vector, 'gives q', '0');
  await expectHeading(page, /output is right. No first-order leakage/);
  await expectAccessible(page);
  await fillIn(page, 'Refresh', '0');
  await expectHeading(page, /The design shows first-order leakage.*where it was/);
  const peak = Number(/\|t\| is ([\d.]+),/.exec(await heading(page).textContent())[1]);
  await page
    .getByRole('link', { name: /^Source of out/ })
    .first()
    .click();
  await expect(page.getByLabel('File', { exact: true })).toHaveValue('<b>my core.v');
  await expect(page.locator('.cm-activeLine')).toContainText('out0, out1;');

  await button(page, 'Project').click();
  const folder = test.info().outputPath();
  const files = Object.entries(
    unzipSync(await downloadedBy(page, () => button(page, 'Export as a ZIP').click())),
  );
  for (const [path, bytes] of files) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, bytes);
  }
  const command = (line) =>
    execFileSync(process.execPath, [`${process.cwd()}/cli/chacha-lab.js`, ...line.split(' ')], {
      cwd: folder,
    });
  command(
    `traces --bench ${files.find(([path]) => path.endsWith('bench.yaml'))[0]} --count 100000 --out t.npy --labels l.npy`,
  );
  const { orders } = JSON.parse(command('tvla t.npy --labels l.npy --order 1 --json'));
  expect(Math.abs(orders[0].peak.t)).toBeCloseTo(peak, 1);

  await page.keyboard.press('Escape');
  await openIn(page, 'Architectures');
  await expect(page.getByRole('figure', { name: 'Block diagram' })).toBeVisible();
  await page.reload();
  await expect(page.getByTestId('readout')).toContainText('of 3');
});

test('timing that depends on the data is called a leak, and leads to its line', async ({
  page,
}) => {
  await bring(page, { 'core.v': MULTIPLIER.text });
  await expectHeading(page, /The timing depends on early/);
  await page.getByLabel('Role of early').selectOption('constant');
  await fillIn(page, 'Number for early', '1');
  await tile(page, 'leakage').click();
  await expectHeading(page, /The timing depends on x, which is itself a leak/);
  await page.getByRole('link', { name: 'Show the line' }).click();
  await expect(page.locator('.cm-activeLine')).toContainText('early && rest == 0');
});

test('synthesis runs in the background, and the design becomes a point and a lane', async ({
  page,
}) => {
  await page.goto(`${TEMPLATE}&panel=area`);
  await expectHeading(page, /The design uses \d+ LUTs\./);
  // Four words, busy and done.
  await expect(page.getByRole('row', { name: /Flip-flops/ })).toContainText('130');
  await openIn(page, 'Trade-offs');
  await expectHeading(page, /\(my-quarter-ro-\w+\): .*estimated/);
  await expect(page.getByText('yours, estimated')).toBeVisible();
  await page.getByRole('link', { name: 'Edit it in the workbench' }).click();
  await openIn(page, 'Timing');
  await expect(page.getByText('estimated, ECP5')).toBeVisible();
  await page.goBack();
  await openIn(page, 'Race');
  await page.reload();
  await expectHeading(page, /Which will finish first/);
  await expect(page.getByTestId(/^lane-my-quarter-ro-/)).toBeVisible();
  await expect(notices(page)).toBeEmpty();
});

test('a project outlasts a reload, and passes through a link and a ZIP @firefox', async ({
  page,
  browser,
}) => {
  await page.goto(TEMPLATE);
  await replace(page, '{b[24:0], b[31:25]}', '{b[23:0], b[31:24]}');
  await expectSaved(page);
  await page.reload();
  await expectHeading(
    page,
    /output is wrong: in cycle 2, result\[95:64\] in vector 1 is \w+, and should be cb1cf8ce/,
  );
  const link = await copied(page);
  await button(page, 'Project').click();
  const zip = await savedIn(test.info().outputPath(), page, () =>
    button(page, 'Export as a ZIP').click(),
  );

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(page.url());
  await expect(notices(other)).toContainText('This browser has no project');
  await other.locator('input[type=file][multiple]').setInputFiles(zip);
  for (const open of [() => undefined, () => other.goto(link)]) {
    await open();
    await button(other, 'Changes').click();
    await expect(other.locator('.cm-deletedChunk')).toContainText('b[24:0]');
  }
  await expect(tile(other, 'check')).toContainText(/Wrong.*was Right/, SLOW);
  await other.close();
});

test('two tabs follow each other, and keep both edits if they cross', async ({ page, context }) => {
  await context.route('**/*.yosys', (route) => route.abort());
  await page.goto(TEMPLATE);
  await expectHeading(page, 'Yosys could not be downloaded. Check the connection.');
  await replace(page, 'four words', 'first edit');
  await expectSaved(page);
  const [second, deaf] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  for (const tab of [second, deaf]) {
    await tab.goto(page.url());
    await expect(editor(tab)).toContainText('first edit');
  }
  await replace(page, 'first edit', 'second edit');
  await expect(editor(second)).toContainText('second edit');

  await replace(deaf, 'first edit', 'crossing edit');
  await expect(notices(deaf)).toContainText('Both versions are kept');
  await expectSaved(deaf);
  for (const [tab, text] of [
    [page, 'second edit'],
    [deaf, 'crossing edit'],
  ]) {
    await tab.reload();
    await expect(editor(tab)).toContainText(text);
  }
  await page.goto('#/workbench');
  const projects = page.getByRole('region', { name: 'Your projects' }).getByRole('listitem');
  await expect(projects).toHaveCount(2);
  await button(page, 'Delete A quarter round (copy)').click();
  await button(page, 'Delete permanently').click();
  await expect(projects).toHaveCount(1);
});

test('a runaway elaboration can be cancelled, and blocked storage is reported, with no text lost', async ({
  page,
}) => {
  await page.addInitScript(
    () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException('Blocked', 'SecurityError');
      }),
  );
  await page.goto(TEMPLATE);
  await expectHeading(page, /output is right/);
  const runaway = 'for (genvar i = 0; i < 100000; i++) for (genvar j = 0; j < 100000; j++) wire w;';
  await replace(page, 'endmodule', `${runaway} endmodule`);
  await expect(page.getByRole('alert')).toContainText('refused to store the project');
  await button(page, 'Cancel').click();
  await expectHeading(page, 'Compiling was cancelled. Your text is kept.');
  await replace(page, runaway, '// none\n');
  await expectHeading(page, /output is right. An operation takes 2 cycles, as before/);
});

const SOLUTIONS = {
  rotation: [['[20:0], b0_mixed[31:21]', '[19:0], b0_mixed[31:20]']],
  'critical-path': [
    [
      'a = a + b;  d = d ^ a;  d = {d[23:0]',
      'half = {a, b, c, d}; {a, b, c, d} = half_q; a = a + b; d = d ^ a; d = {d[23:0]',
    ],
    [
      'logic [31:0] a, b, c, d;',
      'logic [31:0] a, b, c, d; logic [127:0] half, half_q; logic half_done;',
    ],
    [
      'done_o  <= rst_ni && start_i;',
      'half_q <= half; half_done <= rst_ni && start_i; done_o <= half_done;',
    ],
  ],
  leak: [
    ['q0_o <= (a0_i & b0_i) ^ (a0_i & b1_i);', 'w <= a0_i & b0_i; x <= a0_i & b1_i ^ random_i;'],
    ['q1_o <= (a1_i & b1_i) ^ (a1_i & b0_i);', 'y <= a1_i & b1_i; z <= a1_i & b0_i ^ random_i;'],
    [
      'logic unused_random;',
      'logic unused_random; logic [7:0] w, x, y, z; assign q0_o = w ^ x, q1_o = y ^ z;',
    ],
  ],
};

for (const [name, edits] of Object.entries(SOLUTIONS)) {
  test(`the exercise ${name} is unsolved as it comes, suits every screen, and can be solved`, async ({
    page,
  }) => {
    await page.goto(`#/workbench?exercise=${name}`);
    await expect(tile(page, 'leakage')).toContainText('|t|', SLOW);
    await expect(page.locator('[data-met=false]')).toHaveCount(1);
    await expectAccessible(page);
    await expectSuitsEveryScreen(page, name);
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const [from, to] of edits) await replace(page, from, to);
    await expectHeading(page, /^Solved/);
  });
}

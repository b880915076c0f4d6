/** From the last key of an edit to its checked ciphertext, beside native Verilator building and running that edit. */
import { createCipheriv } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { RTL_FOLDER } from '../../hdl/catalogue/design.ts';
import { requireBoard } from '../../web/core/bundle/boards.ts';
import { sourceLists } from '../../web/core/bundle/contents.ts';
import { designHeader } from '../../web/core/bundle/settings.ts';
import { requireDesign } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { inProject } from '../support/paths.ts';
import { run } from '../support/process.ts';
import { writeFile } from '../support/steps.ts';
import { tool } from '../toolchain/tools.ts';
import { against, atLeast, millisecondsOf, percentile, printResults, round } from './report.ts';
import { withSite } from './site.ts';

const CASES = [
  { id: 'comb-4qr', file: 'common/chacha_quarter_round.sv', ratio: 10, aimSeconds: 1 },
  { id: 'ti-4qr', file: 'masked/chacha_masked_adder.sv', ratio: 5, aimSeconds: 3 },
];
const EDITS = 5;
const LAST_LINE = 'endmodule';

/** Each is new, so that neither side has seen it before. */
const editOf = (count: number): string => `logic unused_${count}; assign unused_${count} = 1'b0; `;

async function pageSeconds(page: Page, id: string, file: string): Promise<number> {
  const text = readFileSync(inProject(RTL_FOLDER, file), 'utf8');
  const line = text.split('\n').indexOf(LAST_LINE) + 1;
  await page.goto(`#/workbench?design=${id}&file=${file}&line=${line}&panel=leakage`);
  const times = [];
  for (let count = 0; count < EDITS; count++) {
    // A user reads the last edit's results before making the next.
    await page.getByRole('heading', { name: /largest \|t\|/ }).waitFor({ timeout: 120_000 });
    await page.getByRole('textbox', { name: 'Source text' }).focus();
    await page.keyboard.insertText(editOf(count));
    const shown = async (isStale: boolean): Promise<unknown> =>
      page.waitForFunction(
        (selector) => document.querySelector(selector)?.textContent.includes('Right'),
        `[data-testid=check][data-stale=${isStale}]`,
      );
    times.push(await millisecondsOf(async () => (await shown(true), shown(false))));
  }
  return percentile(times, 0.5) / 1000;
}

/** The bundle's test bench, built with `--binary` on every core. `again` is a second edit in the same folder. */
async function verilatorSeconds(
  design: Design,
  file: string,
): Promise<{ first: number; again: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'chacha-lab-'));
  const { RTL, TEST_BENCH } = sourceLists(design, requireBoard('ulx3s'));
  const sources = { ...RTL, ...TEST_BENCH };
  for (const [path, source] of Object.entries(sources))
    writeFile(join(folder, path), readFileSync(inProject(source)));
  writeFile(join(folder, 'chacha_design.svh'), designHeader(design));
  writeFile(join(folder, 'plaintext.hex'), '00'.repeat(128));
  const expected = createCipheriv('chacha20', Buffer.alloc(32), Buffer.alloc(16))
    .update(Buffer.alloc(16))
    .toString('hex');
  const inputs = [
    `+KEY=${'00'.repeat(32)}`,
    `+NONCE=${'00'.repeat(12)}`,
    '+COUNTER=0',
    '+PLAINTEXT=plaintext.hex',
    '+SEED=1',
    '+RANDOMNESS=1',
  ];
  const verilator = await tool('verilator');

  async function edit(count: number): Promise<number> {
    const path = join(folder, 'rtl', file);
    writeFile(path, readFileSync(path, 'utf8').replace(LAST_LINE, editOf(count) + LAST_LINE));
    return millisecondsOf(async () => {
      await run(
        verilator,
        [
          '--binary',
          '-j',
          '0',
          '-Wno-lint',
          '-I.',
          '--top-module',
          'chacha_tb',
          ...Object.keys(sources),
        ],
        { cwd: folder },
      );
      const printed = await run({ command: join(folder, 'obj_dir/Vchacha_tb') }, inputs, {
        cwd: folder,
      });
      if (!printed.includes(expected))
        throw new Error(`Verilator gave another ciphertext:\n${printed}`);
    });
  }
  try {
    return { first: (await edit(0)) / 1000, again: (await edit(1)) / 1000 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function benchWorkbench(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const { id, file, ratio, aimSeconds } of CASES) {
    let seconds = NaN;
    await withSite(
      async (openPage) => void (seconds = await pageSeconds(await openPage(), id, file)),
    );
    const { first, again } = await verilatorSeconds(requireDesign(id), file);
    rows[id] = {
      'page, s': against(seconds, aimSeconds),
      'Verilator, s': round(first),
      ratio: atLeast(first / seconds, ratio),
      'Verilator again, s': round(again),
      'its ratio': atLeast(again / seconds, ratio),
    };
  }
  printResults('From an edit to its checked ciphertext', rows);
}

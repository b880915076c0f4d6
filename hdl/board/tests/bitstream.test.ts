import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { inProject } from '../../../scripts/support/paths.ts';
import { run } from '../../../scripts/support/process.ts';
import { tool } from '../../../scripts/toolchain/tools.ts';
import { make, scratchFolder, unzipped } from './support.ts';

const scratch = scratchFolder(afterAll);
const TOOLS = ['yosys', 'nextpnr-ecp5', 'ecppack', 'python'];

test('the smallest design builds to a ULX3S bitstream that meets timing', async () => {
  const folder = unzipped(scratch, 'seq8-1qr', 'ulx3s');
  const { status, output } = await make(folder, TOOLS, ['bitstream']);
  expect(output).toContain('It meets timing');
  expect(status).toBe(0);

  const asked = Number(/^MHZ = (\d+)/m.exec(readFileSync(join(folder, 'settings.mk'), 'utf8'))[1]);
  const { fmax } = JSON.parse(readFileSync(join(folder, 'build/report.json'), 'utf8'));
  expect(fmax.clk.constraint).toBeCloseTo(asked, 1);
  expect(fmax.clk.achieved).toBeGreaterThan(asked);
  // Lattice's preamble, and the command that checks the 85F's identity.
  expect(readFileSync(join(folder, 'build/seq8-1qr.bit')).toString('hex')).toMatch(
    /ffffbdb3.*e200000041113043/,
  );

  const refused = await make(folder, TOOLS, ['bitstream', 'MHZ=7']);
  expect(refused.output).toContain('MHZ must divide 600');
  expect(existsSync(join(folder, 'build/seq8-1qr.bit'))).toBe(false);
}, 900_000);

/** Checks 40 MHz and a slow clock of 10 against a report of these delays. */
async function checkTiming(delays) {
  const edge = (clock) => (clock === 'fast' ? 'posedge clk' : 'posedge clk_slow');
  const paths = Object.entries(delays).map(([ends, delay]) => {
    const [from, to] = ends.split(' ').map(edge);
    return { from, to, path: [{ delay: 1 }, { delay: delay - 1 }] };
  });
  const report = join(scratch, 'report.json');
  writeFileSync(report, JSON.stringify({ critical_paths: paths }));
  const script = inProject('hdl/board/ecp5/check_timing.py');
  return run(await tool('python'), [script, report, '40', '4']);
}

test('a path between two clocks gets one fast period, which nextpnr does not enforce', async () => {
  const met = { 'fast fast': 24, 'fast slow': 24, 'slow fast': 24, 'slow slow': 99 };
  expect(await checkTiming(met)).toContain('slow clock to slow: needs 10 MHz, reaches 10.10');
  for (const [ends, delay] of Object.entries(met))
    await expect(checkTiming({ ...met, [ends]: delay + 2 })).rejects.toThrow(
      'Try `make bitstream MHZ=30`',
    );
  await expect(checkTiming({ 'fast fast': 24 })).rejects.toThrow('Timing cannot be checked');
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { requireDesign } from '../../../web/core/catalogue.ts';
import { inProject } from '../../../scripts/support/paths.ts';
import { run } from '../../../scripts/support/process.ts';
import { tool } from '../../../scripts/toolchain/tools.ts';
import { measuredFigures } from '../../../web/core/figures/measured/figures.ts';
import { make, scratchFolder, unzipped } from './support.ts';

const scratch = scratchFolder(afterAll);
const TOOLS = ['yosys', 'nextpnr-ecp5', 'ecppack', 'python'];

/** The cells of a module of the bundle's netlist, and of all below it, by type. */
function cellCounts(modules, name, counts = {}) {
  for (const { type } of Object.values(modules[name].cells)) {
    if (modules[type] && !modules[type].attributes.blackbox) cellCounts(modules, type, counts);
    else if (type !== '$scopeinfo') counts[type] = (counts[type] ?? 0) + 1;
  }
  return counts;
}

/** LUT mapping depends on the order of cells, so that count alone may differ a little. */
function expectMeasuredHardware(id, folder) {
  const { modules } = JSON.parse(readFileSync(join(folder, 'build/netlist.json'), 'utf8'));
  const cipher = Object.keys(modules).find((name) => name.endsWith('.u_cipher'));
  const { LUT4, CCU2C, TRELLIS_FF, DP16KD, ...others } = cellCounts(modules, cipher);
  expect(others).toEqual({});
  const { area, stale } = measuredFigures(requireDesign(id)).ecp5;
  if (stale) return;
  expect([TRELLIS_FF, CCU2C, DP16KD]).toEqual([area.flipFlops, area.carries, area.blockRams]);
  expect(Math.abs((LUT4 + 2 * CCU2C) / area.luts - 1)).toBeLessThan(0.1);
}

// Multipliers, and memories. The design below has state machines.
test.each(['aead', 'pfau-mem-8'])(
  'a bundle of %s synthesises to the cells that were measured',
  async (id) => {
    const folder = unzipped(scratch, id, 'ulx3s');
    expect((await make(folder, TOOLS, ['build/netlist.json'])).status).toBe(0);
    expectMeasuredHardware(id, folder);
  },
  900_000,
);

test('the smallest design builds to a ULX3S bitstream that meets timing', async () => {
  const folder = unzipped(scratch, 'seq8-1qr', 'ulx3s');
  const { status, output } = await make(folder, TOOLS, ['bitstream']);
  expect(output).toContain('It meets timing');
  expect(status).toBe(0);

  expectMeasuredHardware('seq8-1qr', folder);

  // From the maker's constraint files. The last two are the ESP32's GPIO0, on older and newer boards.
  const constraints = readFileSync(join(folder, 'build/constraints.lpf'), 'utf8');
  const sites = Array.from(constraints.matchAll(/COMP "(.+)" SITE "(.+)"/g), ([, ...pin]) => pin);
  expect(Object.fromEntries(sites)).toEqual({
    oscillator_i: 'G2',
    button_ni: 'D6',
    uart_rx_i: 'M1',
    uart_tx_o: 'L4',
    led_o: 'B2',
    trigger_o: 'B11',
    'wifi_gpio0_o[0]': 'L2',
    'wifi_gpio0_o[1]': 'F1',
  });
  const { modules } = JSON.parse(readFileSync(join(folder, 'build/netlist.json'), 'utf8'));
  expect(modules.chacha_board.ports.wifi_gpio0_o).toEqual({
    direction: 'output',
    bits: ['1', '1'],
  });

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

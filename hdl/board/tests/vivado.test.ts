/** The Vivado scripts, under tclsh, against mock_vivado.tcl. Nothing here runs Vivado. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { run } from '../../../scripts/support/process.ts';
import { tool } from '../../../scripts/toolchain/tools.ts';
import { edit, make, scratchFolder, unzipped } from './support.ts';

const scratch = scratchFolder(afterAll);
const read = (folder, file) => readFileSync(join(folder, file), 'utf8');

async function vivado(folder, args, env) {
  const { command } = await tool('tclsh');
  const mock = `VIVADO=${command} '${join(import.meta.dirname, 'mock_vivado.tcl')}'`;
  const result = await make(folder, [], [mock, ...args], { FAST_NS: '8', ...env });
  const calls = read(folder, 'calls.txt').trim().split('\n');
  const steps = calls.filter((call) => /^\w+_design/.test(call) && !call.startsWith('current'));
  return { ...result, calls, steps: steps.map((step) => step.trim()) };
}

describe('make bitstream', () => {
  // From the makers' constraint files: clock, reset, receive, transmit, LED and trigger.
  test.each([
    ['arty-a7', ['E3', 'C2', 'A9', 'D10', 'H5', 'G13']],
    ['nexys-a7', ['E3', 'C12', 'C4', 'D4', 'H17', 'C17']],
  ])('takes the default strategy to a bitstream and reports, on the %s', async (board, pins) => {
    const folder = unzipped(scratch, 'pipe-4', board);
    const { status, output, calls, steps } = await vivado(folder, ['bitstream', 'MHZ=50']);
    expect(output).toContain('setup 12.000 ns');
    expect(status).toBe(0);
    expect(steps[0]).toMatch(/-generic Mhz=50 .*-top chacha_board/);
    expect(steps[0]).not.toContain('-directive');
    expect(steps.slice(1)).toEqual([
      'opt_design',
      'place_design',
      'phys_opt_design',
      'route_design',
    ]);
    const placed = calls.flatMap(
      (call) => /PACKAGE_PIN (\w+) .* (\w+)$/.exec(call)?.slice(1) ?? [],
    );
    const ports = ['oscillator_i', 'button_ni', 'uart_rx_i', 'uart_tx_o', 'led_o', 'trigger_o'];
    expect(placed).toEqual(ports.flatMap((port, index) => [pins[index], port]));
    for (const file of ['pipe-4.bit', 'utilisation.txt', 'timing.txt'])
      expect(existsSync(join(folder, 'build', file)), file).toBe(true);
  });

  test.each([
    [{ FAST_NS: '10.001' }, 'Timing is not met at 100 MHz'],
    [{ HOLD_NS: '-0.01' }, 'Timing is not met at 100 MHz'],
    [{ UNTIMED: '1' }, 'No path is timed'],
  ])('removes the last bitstream and fails with %o', async (env, message) => {
    const folder = unzipped(scratch, 'comb-1qr', 'arty-a7');
    expect((await vivado(folder, ['bitstream', 'MHZ=20'])).status).toBe(0);
    const { status, output } = await vivado(folder, ['bitstream', 'MHZ=100'], env);
    expect(output).toContain(message);
    expect(status).not.toBe(0);
    expect(existsSync(join(folder, 'build/comb-1qr.bit'))).toBe(false);
  });

  test('relates the slow clock to the fast one', async () => {
    const { status, calls } = await vivado(unzipped(scratch, 'unroll-5', 'arty-a7'), ['bitstream']);
    expect(status).toBe(0);
    // Edge 17 is the rising edge eight periods after edge 1.
    expect(calls).toContainEqual(
      expect.stringMatching(/^create_generated_clock .*-edges {1 2 17}/),
    );
  });

  test.each([
    ['ti-4qr', 'chacha_ti_carry_share'],
    ['lc-1qr', 'chacha_lc_and'],
    ['ascon-ti', 'caesar_reshare'],
  ])('builds %s with Flow_RuntimeOptimized, and keeps its shares apart', async (design, gadget) => {
    const folder = unzipped(scratch, design, 'arty-a7');
    const { status, calls, steps } = await vivado(folder, ['bitstream']);
    expect(status).toBe(0);
    expect(steps[0]).toContain('-directive RuntimeOptimized -flatten_hierarchy none');
    expect(steps[0]).toMatch(/-keep_equivalent_registers -no_lc .*-resource_sharing off/);
    expect(steps.slice(1)).toEqual(
      ['opt', 'place', 'route'].map((step) => `${step}_design -directive RuntimeOptimized`),
    );
    const beforeOptimising = calls.slice(0, calls.indexOf(steps[1]));
    expect(beforeOptimising).toContain(`set_property DONT_TOUCH true cell_of_${gadget}`);

    const flattened = await vivado(folder, ['--always-make', 'bitstream'], { FLATTENED: '1' });
    expect(flattened.output).toContain('shares may have been merged');
    expect(flattened.status).not.toBe(0);
  });
});

test.each([
  ['aead', 'bitstream'],
  ['aead', 'fmax'],
  ['ti-1qr', 'bitstream'],
])('%s’s %s has no DSP block, shift register or new state encoding', async (design, target) => {
  const { status, steps } = await vivado(unzipped(scratch, design, 'arty-a7'), [target]);
  expect(status).toBe(0);
  for (const option of ['-max_dsp 0', '-no_srlextract', '-fsm_extraction off'])
    expect(steps[0].split(option), option).toHaveLength(2);
});

describe('make fmax', () => {
  async function search(design, mhz, env) {
    const folder = unzipped(scratch, design, 'nexys-a7');
    const result = await vivado(folder, ['fmax', `MHZ=${mhz}`], env);
    const rows = read(folder, 'build/fmax/search.csv').trim().split('\n').slice(1);
    return { ...result, periods: rows.map((row) => parseFloat(row)) };
  }

  test('takes the slack off the period until timing fails, and reports the last that met it', async () => {
    const { output, periods, steps } = await search('comb-4qr', 50, { FAST_NS: '16 14 12.5 12.7' });
    expect(periods).toEqual([20, 16, 14, 12.5]);
    expect(output).toContain('Fastest clock: 71.4 MHz');
    expect(steps[0]).toMatch(/-mode out_of_context -generic Units=4 .*-top chacha_iterative/);
  });

  test('lengthens a first period that is too short', async () => {
    const { output, periods } = await search('comb-4qr', 100, { FAST_NS: '12.5' });
    expect(periods).toEqual([10, 12.5]);
    expect(output).toContain('Fastest clock: 80.0 MHz');
  });

  test('is bound by the slow clock, at the design’s ratio', async () => {
    const { output } = await search('unroll-5', 40, { FAST_NS: '5', SLOW_NS: '80' });
    expect(output).toContain('Fastest clock: 100.0 MHz, with the slow clock at 12.50 MHz');
  });

  test('gives up if no period is ever met', async () => {
    const FAST_NS = Array.from({ length: 30 }, (_, build) => 11 + build).join(' ');
    const { status, output } = await search('comb-1qr', 100, { FAST_NS });
    expect(output).toContain('No period met timing in 25 builds');
    expect(status).not.toBe(0);
  });
});

test.each([
  ['vivado/steps.tcl', /-nworst/, '-worst', 'unknown option -worst'],
  ['vivado/arty-a7.xdc', /led_o/, 'lamp_o', 'no port lamp_o'],
  ['vivado/steps.tcl', /place_design\n/, '\n', 'cannot run at the stage'],
])('the mock notices a fault in %s: %s', async (file, from, to, message) => {
  const folder = unzipped(scratch, 'comb-1qr', 'arty-a7');
  edit(folder, file, from, to);
  expect((await vivado(folder, ['bitstream'])).output).toContain(message);
});

test('the clocks use only ports and parameters that Yosys’s 7-series library has', async () => {
  const script = [
    'read_verilog -lib +/xilinx/cells_sim.v +/xilinx/cells_xtra.v',
    'read_verilog -sv -I. vivado/chacha_clocks.sv',
    'hierarchy -check -top chacha_clocks',
    'select -assert-count 3 t:MMCME2_BASE t:BUFG t:BUFGCE',
  ].join('; ');
  const cwd = unzipped(scratch, 'unroll-2', 'arty-a7');
  const check = async () => run(await tool('yosys'), ['-q', '-p', script], { cwd });
  await check();
  edit(cwd, 'vivado/chacha_clocks.sv', /CLKOUT1_DIVIDE/, 'CLKOUT1_DIVIDE_F');
  await expect(check()).rejects.toThrow('CLKOUT1_DIVIDE_F');
});

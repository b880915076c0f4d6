/** The test suites. Arguments after a suite's name go to its runner. */
import { sourcesOf } from './build/elaborate.ts';
import { SPECS } from '../hdl/catalogue/index.ts';
import { inProject } from './support/paths.ts';
import { inParallel, packageProgram, run } from './support/process.ts';
import { step } from './support/steps.ts';
import { tool } from './toolchain/tools.ts';
import { verilatedModel } from './verilator/model.ts';

const SUITES: Record<string, (args: string[]) => Promise<unknown>> = {
  async rust(args) {
    const options = { cwd: inProject('wasm'), show: true };
    return run(
      await tool('cargo'),
      ['test', '--quiet', '--locked', '--workspace', ...args],
      options,
    );
  },
  async unit(args) {
    // Tools are installed and models built here, so that no two test processes race to do it.
    for (const name of ['yosys', 'nextpnr-ecp5', 'ecppack', 'python', 'tclsh', 'parallel'] as const)
      await tool(name);
    await step('Preparing Verilator models', () =>
      inParallel(SPECS, (design) => verilatedModel(sourcesOf(design))),
    );
    return run(packageProgram('vitest'), ['run', ...args], { show: true });
  },
  async browser(args) {
    const env = { CHROMIUM: (await tool('chromium')).command };
    return run(packageProgram('playwright'), ['test', ...args], { env, show: true });
  },
  async firefox(args) {
    const firefox = await tool('firefox');
    const env = {
      CHACHA_LAB_BROWSER: 'firefox',
      FIREFOX: firefox.command,
      FIREFOX_LIBRARIES: firefox.env?.LD_LIBRARY_PATH ?? process.env.LD_LIBRARY_PATH ?? '',
    };
    const chosen = args.length > 0 ? args : ['--grep=@firefox'];
    return run(packageProgram('playwright'), ['test', ...chosen], { env, show: true });
  },
};

export async function test([only, ...args]: string[]): Promise<void> {
  if (only && !(only in SUITES)) {
    throw new Error(`There is no suite “${only}”. Choose from ${Object.keys(SUITES).join(', ')}.`);
  }
  for (const [name, suite] of Object.entries(SUITES)) {
    if (only && only !== name) continue;
    console.log(`▸ Testing: ${name}`);
    await suite(args);
  }
}

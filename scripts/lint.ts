/** Formatters, linters and type checks. */
import { DESIGNS } from '../web/core/catalogue.ts';
import { requireBoard } from '../web/core/bundle/boards.ts';
import { sourceLists } from '../web/core/bundle/contents.ts';
import { designHeader } from '../web/core/bundle/settings.ts';
import { verilatorArgs } from './verilator/model.ts';
import { sourcesOf } from './build/elaborate.ts';
import { layerViolations } from './layers.ts';
import { inProject, ROOT } from './support/paths.ts';
import { inParallel, packageProgram, run } from './support/process.ts';
import { step, writeFile } from './support/steps.ts';
import { BINDGEN_FOLDER } from './toolchain/registries.ts';
import { tool } from './toolchain/tools.ts';

const SCRIPT_FOLDERS = ['hdl', 'scripts'];
const VERILATOR_LINT = ['--lint-only', '-Wall', 'hdl/lint.vlt'];

/** In both of the project's Cargo workspaces. */
async function cargo(...args: string[]): Promise<void> {
  for (const folder of ['wasm', BINDGEN_FOLDER])
    await run(await tool('cargo'), args, { cwd: inProject(folder), show: true });
}

async function npx(name: string, ...args: string[]): Promise<void> {
  await run(packageProgram(name), args, { show: true });
}

async function python(command: string, ...args: string[]): Promise<void> {
  await run({ ...(await tool('python')), command }, args, { show: true });
}

async function lintLayers(): Promise<void> {
  const violations = await layerViolations(ROOT);
  if (violations.length > 0) throw new Error(`These break a rule:\n${violations.join('\n')}`);
}

async function lintRtl(): Promise<void> {
  const verilator = await tool('verilator');
  await inParallel(DESIGNS, (design) =>
    run(verilator, [...VERILATOR_LINT, ...verilatorArgs(sourcesOf(design))]),
  );
}

/** The measurement top and the test bench, around one design of each family. */
async function lintBoard(): Promise<void> {
  const verilator = await tool('verilator');
  const samples = new Map(
    DESIGNS.toReversed().map((design) => [design.origin.family.name, design]),
  );
  await inParallel([...samples.values()], async (design) => {
    const folder = `build/lint/${design.id}`;
    writeFile(`${folder}/chacha_design.svh`, designHeader(design));
    const { RTL, MEASURE, TEST_BENCH } = sourceLists(design, requireBoard('ulx3s'));
    for (const [top, own] of Object.entries({ chacha_measure: MEASURE, chacha_tb: TEST_BENCH })) {
      const options = [...VERILATOR_LINT, '--timing', `-I${folder}`, '--top-module', top];
      await run(verilator, [...options, ...Object.values({ ...RTL, ...own })]);
    }
  });
}

export async function lint(): Promise<void> {
  await step('rustfmt', () => cargo('fmt', '--all', '--check'));
  await step('Clippy', () =>
    cargo('clippy', '--quiet', '--locked', '--workspace', '--all-targets', '--', '-Dwarnings'),
  );
  await step('Prettier', () => npx('prettier', '--check', '.'));
  await step('ESLint', () => npx('eslint', '--max-warnings=0'));
  await step('TypeScript', () => npx('tsc'));
  await step('TypeScript without the DOM', () => npx('tsc', '--project', 'tsconfig.core.json'));
  await step('Layers', lintLayers);
  await step('Verilator lint', lintRtl);
  await step('Verilator lint of the board', lintBoard);
  await step('Ruff', async () => {
    await python('ruff', 'format', '--check', ...SCRIPT_FOLDERS);
    await python('ruff', 'check', ...SCRIPT_FOLDERS);
  });
  await step('mypy', () => python('mypy'));
}

export async function format(): Promise<void> {
  await cargo('fmt', '--all');
  await python('ruff', 'format', '--quiet', ...SCRIPT_FOLDERS);
  await npx('prettier', '--write', '--log-level=warn', '.');
}

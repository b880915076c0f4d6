/** What each npm script does. Modules load on demand, to keep a warm start quick. */
import { buildBundles } from './build/bundles.ts';
import { buildModules, FIRST_MODULES, OTHER_MODULES } from './build/engine.ts';
import { packageProgram, run } from './support/process.ts';

/** A step is loaded only when its turn comes, because it imports what the steps before it make. */
async function buildDesigns(): Promise<void> {
  await (await import('./build/netlists.ts')).buildNetlists();
  await (await import('./build/busCost.ts')).buildBusCost();
  await (await import('./build/delayModel.ts')).buildDelayModel();
  await (await import('./build/clockEstimates.ts')).buildClockEstimates();
  await (await import('./build/yosys.ts')).buildYosys();
}

async function buildModels(): Promise<void> {
  await buildModules(FIRST_MODULES);
  await Promise.all([buildModules(OTHER_MODULES), buildDesigns()]);
  await (await import('./build/samples.ts')).buildSamples();
}

async function build(): Promise<void> {
  await buildModels();
  await buildBundles();
}

const TASKS: Record<string, (args: string[]) => Promise<unknown>> = {
  build,
  // The development server runs this after an edit.
  models: buildModels,
  async start(args) {
    await build();
    const { main } = await import('../cli/main.ts');
    const interactive = process.stdout.isTTY && !process.env.CI;
    await main(['serve', ...(interactive ? ['--open'] : []), ...args]);
  },
  async dev(args) {
    await buildModels();
    await run(packageProgram('vite'), args, { show: true });
  },
  async test(args) {
    await build();
    await (await import('./test.ts')).test(args);
  },
  async lint() {
    await buildModels();
    await (await import('./lint.ts')).lint();
  },
  async format() {
    await (await import('./lint.ts')).format();
  },
  async measure(args) {
    await (await import('./measure/main.ts')).measure(args);
  },
  async docs() {
    await buildModels();
    await (await import('./docs/main.ts')).docs();
  },
  async bench(args) {
    await build();
    await (await import('./bench/main.ts')).bench(args);
  },
};

export async function runTask([name = '', ...args]: string[]): Promise<void> {
  try {
    const task = TASKS[name];
    if (!task)
      throw new Error(`There is no task “${name}”. Choose from ${Object.keys(TASKS).join(', ')}.`);
    await task(args);
  } catch (error) {
    console.error(`\n${(error as Error).message}`);
    process.exit(1);
  }
}

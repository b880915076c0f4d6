import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { printable, printError, watchStandardOutput, write } from './output.ts';

const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./commands/serve.ts')).serveCommand(),
  designs: async () => (await import('./commands/designs.ts')).designsCommand(),
  sim: async () => (await import('./commands/sim.ts')).simCommand(),
  traces: async () => (await import('./commands/traces.ts')).tracesCommand(),
  fork: async () => (await import('./commands/fork.ts')).forkCommand(),
  tvla: async () => (await import('./commands/tvla.ts')).tvlaCommand(),
  cpa: async () => (await import('./commands/cpa.ts')).cpaCommand(),
  snr: async () => (await import('./commands/snr.ts')).snrCommand(),
  report: async () => (await import('./commands/report.ts')).reportCommand(),
  bundle: async () => (await import('./commands/bundle.ts')).bundleCommand(),
  mark: async () => (await import('./commands/mark.ts')).markCommand(),
};

/** Loading every command takes longer than a small test does, so one that is named is loaded alone. */
function commandsFor([first]: string[]): Promise<Command[]> {
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === first);
  return Promise.all((named.length > 0 ? named : all).map(([, load]) => load()));
}

const FIRST_STEPS = `
To start, simulate some power traces and test them for leakage:
  chacha-lab traces --design comb-4qr --count 2000 --out t.npy --labels l.npy
  chacha-lab tvla t.npy --labels l.npy

The manual is in the site, under “Look it up”: chacha-lab serve --open`;

export async function main(args: string[]): Promise<void> {
  watchStandardOutput();

  const program = new Command('chacha-lab')
    .description('ChaCha20 in hardware, clock by clock')
    .version(manifest.version)
    .addHelpText('after', FIRST_STEPS);
  for (const command of await commandsFor(args)) program.addCommand(command);
  for (const command of [program, ...program.commands]) {
    command.configureOutput({
      writeOut: write,
      outputError: (text, print) => print(text.split('\n').map(printable).join('\n')),
    });
  }
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    printError(error as Error);
    process.exitCode = 1;
  }
}

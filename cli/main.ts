import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { bundleCommand } from './commands/bundle.ts';
import { cpaCommand } from './commands/cpa.ts';
import { designsCommand } from './commands/designs.ts';
import { forkCommand } from './commands/fork.ts';
import { markCommand } from './commands/mark.ts';
import { reportCommand } from './commands/report.ts';
import { serveCommand } from './commands/serve.ts';
import { simCommand } from './commands/sim.ts';
import { snrCommand } from './commands/snr.ts';
import { tracesCommand } from './commands/traces.ts';
import { tvlaCommand } from './commands/tvla.ts';
import { printable, printError, watchStandardOutput, write } from './output.ts';

export async function main(args: string[]): Promise<void> {
  watchStandardOutput();

  const program = new Command('chacha-lab')
    .description('ChaCha20 in hardware, clock by clock')
    .version(manifest.version);
  for (const command of [
    serveCommand(),
    designsCommand(),
    simCommand(),
    tracesCommand(),
    forkCommand(),
    tvlaCommand(),
    cpaCommand(),
    snrCommand(),
    reportCommand(),
    bundleCommand(),
    markCommand(),
  ])
    program.addCommand(command);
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

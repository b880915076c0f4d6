import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { bundleCommand } from './commands/bundle.ts';
import { designsCommand } from './commands/designs.ts';
import { reportCommand } from './commands/report.ts';
import { serveCommand } from './commands/serve.ts';
import { simCommand } from './commands/sim.ts';
import { tracesCommand } from './commands/traces.ts';
import { tvlaCommand } from './commands/tvla.ts';

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early; that is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : 1),
  );

  const program = new Command('chacha-lab')
    .description('ChaCha20 in hardware, clock by clock')
    .version(manifest.version);
  for (const command of [
    serveCommand(),
    designsCommand(),
    simCommand(),
    tracesCommand(),
    tvlaCommand(),
    reportCommand(),
    bundleCommand(),
  ])
    program.addCommand(command);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    console.error(`error: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { requireDesign } from '../../hdl/catalogue.ts';
import { simulatedFigures } from '../../web/engine/figures.ts';
import { toHex } from '../../web/engine/hex.ts';
import { DEFAULT_MASKS, parseJob } from '../../web/engine/job.ts';
import { nodeEngine } from '../../web/engine/node.ts';
import { encryptionActions, Simulation } from '../../web/engine/simulation.ts';
import { wholeNumber } from '../options.ts';
import { printJson, printTable, showStatus, systemError } from '../output.ts';
import { PLAINTEXT_OPTIONS, readPlaintext } from '../plaintext.ts';
import type { PlaintextOptions } from '../plaintext.ts';

interface SimOptions extends PlaintextOptions {
  design: string;
  key: string;
  nonce: string;
  counter: string;
  aad?: string;
  seed: number;
  randomness: boolean;
  vcd?: string;
  json?: true;
}

async function simulate(options: SimOptions): Promise<void> {
  const design = requireDesign(options.design);
  if (options.aad) throw new Error(`${design.id} does not authenticate, so it takes no --aad.`);
  const { job, problems } = parseJob(
    { ...options, ...(await readPlaintext(options)) },
    'plaintext',
  );
  if (!job) throw new Error(Object.values(problems).join('\n       '));

  const masks = { seed: options.seed, enabled: options.randomness };
  const simulation = await Simulation.open(
    nodeEngine(),
    design,
    encryptionActions({ ...job, masks }),
  );
  const { firstCycle, reachedCycle } = await simulation.runAhead({
    onProgress({ bytesEncrypted, finished }) {
      showStatus(finished ? '' : `${bytesEncrypted} of ${job.message.length} bytes`);
    },
  });
  const { vcd } = options;
  if (vcd !== undefined) {
    await pipeline(simulation.vcd(), createWriteStream(vcd)).catch((error: unknown) => {
      throw systemError(`write ${vcd}`, error);
    });
  }

  const ciphertext = toHex((await simulation.output()).ciphertext);
  const { cyclesPerByte } = simulatedFigures(design);
  if (options.json) {
    printJson({
      design: design.id,
      ciphertext,
      cycles: reachedCycle,
      setup_cycles: -firstCycle,
      cycles_per_byte: cyclesPerByte,
    });
  } else {
    printTable([
      ['Design', `${design.id} (${design.title})`],
      ['Ciphertext', ciphertext || '(empty)'],
      ['Cycles', `${reachedCycle}, after ${-firstCycle} of set-up (simulated)`],
      ['Cycles/byte', `${cyclesPerByte.toFixed(3)} in steady state (simulated)`],
    ]);
  }
}

export function simCommand(): Command {
  return new Command('sim')
    .description('encrypt a message on a design, clock by clock')
    .requiredOption('--design <ID>', 'one of those that `designs` lists')
    .requiredOption('--key <HEX>', '32 bytes')
    .requiredOption('--nonce <HEX>', '12 bytes')
    .requiredOption('--counter <N>', 'the first block’s counter')
    .addOption(PLAINTEXT_OPTIONS.hex)
    .addOption(PLAINTEXT_OPTIONS.text)
    .addOption(PLAINTEXT_OPTIONS.file)
    .option('--aad <HEX>', 'associated data, for a design that authenticates')
    .option(
      '--seed <N>',
      'the seed of a masked design’s masks',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      DEFAULT_MASKS.seed,
    )
    .option('--no-randomness', 'make every mask zero')
    .option('--vcd <FILE>', 'write every port and register as a value change dump')
    .option('--json', 'print JSON')
    .action(simulate);
}

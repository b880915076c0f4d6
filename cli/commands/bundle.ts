import { Command } from 'commander';
import { nameWithCipher } from '../../hdl/catalogue/reduced.ts';
import { BOARDS, requireBoard } from '../../web/core/bundle/boards.ts';
import { caveats, chooseClock, describeClock } from '../../web/core/bundle/clock.ts';
import { defaultMessageBytes, RFC_BLOCK_EXAMPLE } from '../../web/core/simulation/examples.ts';
import { printJson, printTable } from '../output.ts';
import { checkedStimulus, PLAINTEXT_OPTIONS, readPlaintext } from '../plaintext.ts';
import type { PlaintextOptions } from '../plaintext.ts';
import { writeWhole } from '../writeWhole.ts';
import { chosenDesign, withDesignOptions } from '../bench/options.ts';
import type { DesignOptions } from '../bench/options.ts';

interface BundleOptions extends PlaintextOptions, DesignOptions {
  board: string;
  out?: string;
  key: string;
  nonce: string;
  counter: string;
  json?: true;
}

async function writeBundle(options: BundleOptions): Promise<void> {
  const { design, files } = await chosenDesign(options);
  const board = requireBoard(options.board);
  const message = await readPlaintext({
    plaintext: '00'.repeat(defaultMessageBytes(design)),
    ...options,
  });
  const stimulus = checkedStimulus({ ...options, ...message }, 'plaintext');

  // Other commands need not load every source file's text.
  const { bundleName, bundleZip } = await import('../../web/core/bundle/bundle.ts');
  const folder = bundleName(design, board);
  const { out = `${folder}.zip` } = options;
  const zip = bundleZip(design, board, stimulus);
  await writeWhole([{ path: out, pieces: [zip] }], { inputs: [options.file ?? [], files].flat() });

  const clock = chooseClock(design, board);
  if (options.json) {
    const { mhz, slowMhz = null } = clock;
    printJson({ design: design.id, board: board.id, file: out, folder, mhz, slow_mhz: slowMhz });
  } else {
    printTable([
      ['Wrote', `${out}: ${nameWithCipher(design)} for the ${board.title}`],
      ['Clock', `${describeClock(clock)}. ${clock.reason}`],
      ['Next', `Unzip it, and in ${folder} run \`make sim\` and \`make bitstream\`.`],
      ['Note', caveats(design, board)],
    ]);
  }
}

export function bundleCommand(): Command {
  return withDesignOptions(new Command('bundle'))
    .description('write a zip that simulates a design and builds its bitstream')
    .requiredOption('--board <ID>', BOARDS.map(({ id }) => id).join(', '))
    .option('--out <FILE>', 'the zip; by default chacha-DESIGN-BOARD.zip')
    .option('--key <HEX>', 'for `make sim`, 32 bytes', RFC_BLOCK_EXAMPLE.key)
    .option('--nonce <HEX>', '12 bytes', RFC_BLOCK_EXAMPLE.nonce)
    .option('--counter <N>', 'the first block’s counter', RFC_BLOCK_EXAMPLE.counter)
    .addOption(PLAINTEXT_OPTIONS.hex)
    .addOption(PLAINTEXT_OPTIONS.text)
    .addOption(PLAINTEXT_OPTIONS.file)
    .option('--json', 'print JSON')
    .action(writeBundle);
}

import { Command } from 'commander';
import { nameWithCipher } from '../../hdl/catalogue/reduced.ts';
import { BOARDS, refuseOwnPorts, requireBoard } from '../../web/core/bundle/boards.ts';
import { caveats, chooseClock, describeClock } from '../../web/core/bundle/clock.ts';
import {
  defaultMessageBytes,
  exampleKeyAndNonce,
  RFC_BLOCK_EXAMPLE,
} from '../../web/core/simulation/examples.ts';
import { nodeEngine } from '../../web/core/simulation/node.ts';
import { AUTHENTICATION_OPTIONS, readAad, readAuthentication } from '../authentication.ts';
import type { AuthenticationOptions } from '../authentication.ts';
import { printJson, printTable } from '../output.ts';
import { checkedStimulus, PLAINTEXT_OPTIONS, readPlaintext } from '../plaintext.ts';
import type { PlaintextOptions } from '../plaintext.ts';
import { writeWhole } from '../writeWhole.ts';
import { chosenDesign, refuseCounter, withDesignOptions } from '../bench/options.ts';
import type { DesignOptions } from '../bench/options.ts';

interface BundleOptions extends PlaintextOptions, AuthenticationOptions, DesignOptions {
  board: string;
  out?: string;
  key?: string;
  nonce?: string;
  counter: string;
  json?: true;
}

async function writeBundle(options: BundleOptions, command: Command): Promise<void> {
  const { design, files } = await chosenDesign(options);
  const board = requireBoard(options.board);
  refuseOwnPorts(design);
  refuseCounter(command, design);
  const message = await readPlaintext({
    plaintext: '00'.repeat(defaultMessageBytes(design)),
    ...options,
  });
  const authentication = readAuthentication(design, { aad: await readAad(options) });
  const text = { ...exampleKeyAndNonce(design.cipher), ...options, ...message };
  const stimulus = { ...checkedStimulus(text, 'plaintext', false, design.cipher), authentication };

  // Other commands need not load every source file's text.
  const { bundleName, bundleZip } = await import('../../web/core/bundle/bundle.ts');
  const folder = bundleName(design, board);
  const { out = `${folder}.zip` } = options;
  const zip = await bundleZip(design, board, stimulus, nodeEngine());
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
    .option('--key <HEX>', 'for `make sim`; by default RFC 8439’s, cut to the cipher’s length')
    .option('--nonce <HEX>', 'by default RFC 8439’s, cut or padded likewise')
    .option('--counter <N>', 'the counter of ChaCha’s first block', RFC_BLOCK_EXAMPLE.counter)
    .addOption(PLAINTEXT_OPTIONS.hex)
    .addOption(PLAINTEXT_OPTIONS.text)
    .addOption(PLAINTEXT_OPTIONS.file)
    .addOption(AUTHENTICATION_OPTIONS.aad)
    .option('--json', 'print JSON')
    .action(writeBundle);
}

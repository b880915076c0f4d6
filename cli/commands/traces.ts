import { Command, InvalidArgumentError, Option } from 'commander';
import { chacha, CHACHA20_POLY1305 } from '../../hdl/catalogue/ciphers.ts';
import { MAX_FIELD_BYTES } from '../../web/core/power/inputs.ts';
import { RFC_BLOCK_EXAMPLE } from '../../web/core/simulation/examples.ts';
import {
  DEFAULT_MESSAGES,
  DEFAULT_SETUP,
  MAX_MESSAGES,
  MAX_NOISE,
  MAX_TRACES,
  MODELS,
  parseNoise,
  parseRounds,
} from '../../web/core/power/setup.ts';
import type { Rounds } from '../../web/core/power/setup.ts';
import { wholeNumber } from '../options.ts';
import { withProbeOptions } from '../traces/probe.ts';
import type { TracesOptions } from '../traces/run.ts';
import { inputOption, withDesignOptions } from '../bench/options.ts';

function rounds(text: string): Rounds {
  const parsed = parseRounds(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError(
    'It needs a number of rounds, such as 2, or a range, such as 3-4.',
  );
}

function deviation(text: string): number {
  const value = parseNoise(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError(`It needs a number from 0 to ${MAX_NOISE}.`);
}

export function tracesCommand(): Command {
  const { model, noise, seed } = DEFAULT_SETUP;
  const [plain, authenticated] = [chacha().campaigns, CHACHA20_POLY1305.campaigns];
  const command = withDesignOptions(new Command('traces'))
    .description('simulate power traces from a design’s switching')
    .requiredOption('--count <N>', 'how many traces', wholeNumber(1, MAX_TRACES))
    .option(
      '--seed <N>',
      'decides the classes, inputs, masks and noise',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      seed,
    )
    .optionsGroup('Files:')
    .option('--out <FILE.npy>', 'a row of samples for each trace')
    .option('--labels <FILE.npy>', '0 for each fixed trace and 1 for each random one')
    .option('--inputs <FILE.npy>', 'each trace’s key, its other inputs and its masks’ seed')
    .option('--trs <FILE>', 'the traces, inputs, labels and sample rate as an Inspector trace set')
    .option('--fobos <FOLDER>', 'the traces, classes and test vectors as the files of FOBOS')
    .optionsGroup('Oscilloscope:')
    .option(
      '--rounds <N>',
      'only the first N rounds, or FIRST-LAST (default: the whole block)',
      rounds,
    )
    .addOption(new Option('--model <NAME>', 'what a sample counts').choices(MODELS).default(model))
    .option('--noise <SIGMA>', 'standard deviation, in transitions', deviation, noise)
    .option('--ports', 'also record the unmasked registers at the ports')
    .option('--no-ports', 'leave them out, which is the default unless the cipher authenticates');
  return withProbeOptions(command)
    .optionsGroup('Inputs:')
    .addOption(
      new Option(
        '--campaign <NAME>',
        `what varies: ${[...new Set([...plain, ...authenticated].map(({ name }) => name))].join(', ')} (default: ${plain[0].name}; for an authenticated cipher, ${authenticated[0].name})`,
      ),
    )
    .option('--no-randomness', 'switch a masked design’s masks off')
    .option(
      '--key <HEX>',
      'the fixed key (default: that of RFC 8439, section 2.3.2, cut to the cipher’s length)',
    )
    .option(
      '--nonce <HEX>',
      'the fixed nonce (default: that of the same section, cut or padded with zeros)',
    )
    .option('--counter <N>', 'ChaCha’s fixed counter', RFC_BLOCK_EXAMPLE.counter)
    .option('--plaintext <HEX>', 'the fixed plaintext, padded with zeros to 64 bytes')
    .optionsGroup(
      `For an authenticated cipher, whose plaintext is not padded, and has up to ${MAX_FIELD_BYTES} bytes:`,
    )
    .option('--aad <HEX>', 'the fixed associated data (default: that of RFC 8439, section 2.8.2)')
    .option(
      '--messages <N>',
      `encrypted and decrypted in turn in each trace (default: ${DEFAULT_MESSAGES})`,
      wholeNumber(1, MAX_MESSAGES),
    )
    .optionsGroup('For a core with its own ports:')
    .addOption(inputOption('an input’s fixed value (default: the bench file’s, or else 0)'))
    .addOption(
      new Option('--vary <NAME>', 'the input that the random class draws (default: all)').conflicts(
        ['design', 'campaign'],
      ),
    )
    .optionsGroup('Output:')
    .option('--json', 'print JSON')
    .action(async (options: TracesOptions, command: Command) => {
      await (await import('../traces/run.ts')).traces(options, command);
    });
}

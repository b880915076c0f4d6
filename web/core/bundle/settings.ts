/** The generated files, which hold all that differs between one bundle and another. */
import type { Design } from '../design.ts';
import { toHex } from '../text/hex.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { masksToWrite } from '../simulation/masks.ts';
import type { Board } from './boards.ts';
import { chooseClock } from './clock.ts';
import { sourceLists, takesMessages } from './contents.ts';

export const PLAINTEXT_FILE = 'sim/plaintext.hex';
/** The thesis's delays, before the trigger and after it. */
export const ARM_DELAY_US = 100_000;
export const SETTLE_DELAY_US = 1000;

function section(comment: string, values: Record<string, string | number | string[]>): string {
  const lines = Object.entries(values).map(([name, value]) =>
    Array.isArray(value) ? [`${name} =`, ...value].join(' \\\n  ') : `${name} = ${value}`,
  );
  return [`# ${comment}`, ...lines, ''].join('\n');
}

/** `gadgets` are the modules whose boundaries keep shares apart. */
export function makeSettings(
  design: Design,
  board: Board,
  stimulus: Stimulus,
  gadgets: string[],
): string {
  const { seed, enabled } = masksToWrite(stimulus);
  const lists = Object.entries(sourceLists(design, board));
  return [
    section(
      'For `make sim`. Only a masked design uses the last two. With masks on, SEED is not 0.',
      {
        KEY: toHex(stimulus.key),
        NONCE: toHex(stimulus.nonce),
        ...(!takesMessages(design) && { COUNTER: stimulus.counter }),
        PLAINTEXT: PLAINTEXT_FILE,
        SEED: seed,
        RANDOMNESS: Number(enabled),
      },
    ),
    ...(design.cipher.authenticates
      ? [
          section('Associated data, in hex. The test bench also checks the tag, and decrypts.', {
            AAD: toHex(stimulus.authentication?.aad ?? new Uint8Array()),
          }),
        ]
      : []),
    section(`For \`make bitstream\`. MHZ must divide ${board.flow.vcoMhz}.`, {
      MHZ: chooseClock(design, board).mhz,
      BAUD: 115_200,
      ARM_DELAY_US,
      SETTLE_DELAY_US,
    }),
    section('These make the cipher the hardware that ChaCha Lab measured.', board.flow.synthesis),
    section('The board.', {
      BOARD: board.title,
      FLOW: board.flow.folder,
      PART: board.part,
      CONSTRAINTS: `${board.flow.folder}/${board.constraints}`,
      LOADER_BOARD: board.loaderName,
    }),
    section('The design. Keep these in step with chacha_design.svh.', {
      DESIGN: design.id,
      CIPHER: design.top,
      CIPHER_PARAMETERS: Object.entries(design.parameters)
        .map((entry) => entry.join('='))
        .join(' '),
      CLOCK_RATIO: design.protocol.clockRatio,
      GADGETS: gadgets,
      ...Object.fromEntries(lists.map(([name, files]) => [name, Object.keys(files)])),
    }),
  ].join('\n');
}

/** The macros with which the adapter and the test bench's driver instantiate the design. */
export function designHeader({
  id,
  protection,
  top,
  parameters,
  protocol,
  cipher,
}: Design): string {
  const overrides = Object.entries(parameters).map(([name, value]) => `.${name}(${value})`);
  const macros = [
    'DESIGN_SVH',
    `CIPHER ${top} #(${overrides.join(', ')})`,
    `ROUNDS ${cipher.rounds}`,
    `WORD_BITS ${protocol.wordBits}`,
    `CLOCK_RATIO ${protocol.clockRatio}`,
    `SEED_CYCLES ${('seedCycles' in protocol && protocol.seedCycles) || 0}`,
    ...(cipher.authenticates ? ['AUTHENTICATED'] : []),
    ...(protection ? ['MASKED'] : []),
    ...(protocol.clockRatio > 1 ? ['TWO_CLOCKS'] : []),
  ].map((macro) => `\`define CHACHA_${macro}`);
  return [`// The design ${id}.`, '`ifndef CHACHA_DESIGN_SVH', ...macros, '`endif', ''].join('\n');
}

export function plaintextFile({ message }: Stimulus): string {
  return toHex(message).replace(/.{1,64}/g, '$&\n');
}

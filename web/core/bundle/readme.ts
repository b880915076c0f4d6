/** A bundle's README: a template, and the paragraphs that depend on how the cipher is driven. */
import type { Design } from '../design.ts';
import type { Board } from './boards.ts';
import { caveats, chooseClock, describeClock } from './clock.ts';
import { takesMessages } from './contents.ts';
import { KNOWN_ANSWERS_FILE } from './knownAnswers.ts';
import { projectText } from './projectText.ts';

type Paragraphs = Record<'simulation' | 'capture', string>;

function chachaParagraphs({ cipher }: Design): Paragraphs {
  return {
    simulation: `\`make sim\` encrypts \`sim/plaintext.hex\` with the key, nonce and counter of \`settings.mk\`, and prints
the ciphertext and the cycles that it took. Both are what ChaCha Lab shows for the same inputs. It
fails if a byte differs from the test bench's own model of ChaCha${cipher.rounds}. The message may be empty.`,
    capture: `For each trace the board sets the cipher up, waits \`ARM_DELAY_US\`, encrypts the port's first word with the
trigger high, waits \`SETTLE_DELAY_US\`, and encrypts any rest of the block. The script checks the board's
ciphertexts.`,
  };
}

const MESSAGE_PARAGRAPHS: Paragraphs = {
  simulation: `\`make sim\` encrypts \`sim/plaintext.hex\` with the key, nonce and associated data (\`AAD\`) of \`settings.mk\`,
and prints the ciphertext, the tag and the cycles that it took. All are what ChaCha Lab shows for the same
inputs. It then decrypts the result, and tries a wrong tag.

The test bench has no model of the cipher. It fails unless the design gives every answer in
\`${KNOWN_ANSWERS_FILE}\`, which ChaCha Lab's reference function wrote, and which include the inputs that
this bundle was made with. If you change those, it says that your message was checked only by decrypting it.`,
  capture: `For each trace the board resets the cipher, seeds any masks, loads the key, waits \`ARM_DELAY_US\`, encrypts a
whole message with the trigger high, and waits \`SETTLE_DELAY_US\`. The random class draws the nonce, the
associated data and the plaintext.

The script checks a known answer before the first trace and after each batch. Every fixed trace must give the
known ciphertext and tag or, with inputs that have no known answer, always the same. Of a batch's random
traces it checks only the last, by having the board decrypt it; \`--decrypt\` decrypts them all.`,
};

export function readme(design: Design, board: Board): string {
  const clock = chooseClock(design, board);
  const { folder, tools, notes, vcoMhz } = board.flow;
  const values: Record<string, string | number> = {
    ...(takesMessages(design) ? MESSAGE_PARAGRAPHS : chachaParagraphs(design)),
    folder,
    tools,
    notes,
    vcoMhz,
    caveat: caveats(design, board),
    title: design.title,
    design: design.id,
    board: board.title,
    trigger: board.trigger,
    serialPort: board.serialPort,
    clock: `The clock is ${describeClock(clock)}. ${clock.reason}`,
  };
  return projectText('hdl/board/README.template.md').replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
    String(values[name]),
  );
}

/** The phases of a message behind the CAESAR hardware API, as caesar_phase.sv reports them. */
import type { Phase, Phases } from '../../phases.ts';

/** The values of `phase_o`, in order. */
export const CAESAR_PHASES = [
  'idle',
  'seed',
  'key',
  'nonce',
  'initialise',
  'aad',
  'message',
  'finalise',
  'tag',
] as const;

export const CAESAR_WATCHED = {
  phase: 'phase_o',
  inputValid: 'pdi_valid_i',
  inputReady: 'pdi_ready_o',
  outputValid: 'do_valid_o',
  outputReady: 'do_ready_i',
};

function phase(name: (typeof CAESAR_PHASES)[number], title: string, caption: string): Phase {
  return { name, title, value: CAESAR_PHASES.indexOf(name), caption };
}

const SEED = phase(
  'seed',
  'Seed',
  'A seed arrives at the random port, and starts the generator of the masks. Nothing else is read before that.',
);

const MESSAGE = [
  phase('key', 'Key', 'The key arrives at the secret port, and is stored for the whole message.'),
  phase(
    'nonce',
    'Nonce',
    'The nonce arrives at the public port. It is a number that must be new for every message.',
  ),
  phase(
    'initialise',
    'Initialisation',
    'The core mixes the key and the nonce into its first state.',
  ),
  phase(
    'aad',
    'AAD',
    'The core takes in the associated data (AAD), which the tag protects but which is not encrypted.',
  ),
  phase(
    'message',
    'Message',
    'The core takes the text a block at a time, and gives a block of output for each.',
  ),
  phase(
    'finalise',
    'Finalisation',
    'The core has taken the last block of the text. It finishes that block, and computes the tag.',
  ),
  phase(
    'tag',
    'Tag',
    'The tag is ready. An encryption sends it out, and a decryption compares it with the tag that it was given.',
  ),
];

export function caesarPhases(masked: boolean): Phases {
  return {
    order: masked ? [SEED, ...MESSAGE] : MESSAGE,
    units: [
      {
        name: 'input',
        title: 'Data in',
        signals: ['inputValid', 'inputReady'],
        busy: 'highBefore',
      },
      {
        name: 'output',
        title: 'Data out',
        signals: ['outputValid', 'outputReady'],
        busy: 'highBefore',
      },
    ],
  };
}

/** What the ciphers of Diehl et al. (2018) have in common: their ports, and a protected twin. */
import { authenticated } from '../../ciphers.ts';
import type { DesignSpec, Protection } from '../../design.ts';
import type { Drawing } from '../../drawings.ts';
import { caesarPhases, CAESAR_WATCHED } from './phases.ts';

export const CAESAR_FAMILY = { name: 'caesar', title: 'Other ciphers (Diehl et al.)' };

/** Each variant's value of the parameter `Variant`, and the end of its id. */
export const VARIANTS = {
  bareRegisters: { value: 1, suffix: 'bare-io' },
  branching: { value: 2, suffix: 'branch' },
  hardened: { value: 3, suffix: 'hardened' },
};

export interface CaesarVariant {
  kind: keyof typeof VARIANTS;
  /** What it changes, as the end of its title. */
  change: string;
  /** If it is not the protected design's. */
  randomBitsPerCycle?: number;
}

export interface CaesarCipher {
  /** The id of its unprotected design, the name of its reference function, and its folder. */
  id: string;
  title: string;
  bytes: Record<'key' | 'nonce' | 'tag', number>;
  /** Of its protected design, outside the non-linear gates. */
  shares: 2 | 3;
  randomBitsPerCycle: number;
  /** What its core needs besides the shared files, under `caesar/`, without `.sv`, packages first. */
  modules: string[];
  /** The schedule repeats after this many times 64 bytes. */
  periodBlocks?: number;
  /** Its protected design's, as in a trigger. */
  glitchOffset?: number;
  variants?: CaesarVariant[];
  drawing?: Drawing;
}

function filesOf({ id, modules }: CaesarCipher): string[] {
  const own = (...names: string[]): string[] => names.map((name) => `caesar/${name}.sv`);
  const inFolder = (folder: string, ...names: string[]): string[] =>
    own(...names.map((name) => `${folder}/caesar_${name}`));
  const isPackage = (name: string): boolean => name.endsWith('_pkg');
  return [
    ...own('caesar_pkg', `${id}/caesar_cipher_pkg`, ...modules.filter(isPackage)),
    ...['encoder', 'decoder'].map((name) => `masked/gadgets/chacha_${name}.sv`),
    ...['ti_and_share', 'ti_and'].map((name) => `masked/prefix/chacha_${name}.sv`),
    ...inFolder('masking', 'random', 'product'),
    ...own(...modules.filter((name) => !isPackage(name)), `${id}/caesar_core`),
    ...inFolder('ports', 'stream_register', 'queue', 'countdown', 'parser', 'preprocessor'),
    ...inFolder('ports', 'tag_check', 'postprocessor', 'phase'),
    ...own('caesar_aead'),
  ];
}

/** The unprotected design, the protected one, and any variants of that. */
export function caesarDesigns(cipher: CaesarCipher): DesignSpec[] {
  const { id, title, shares, randomBitsPerCycle, drawing, variants = [] } = cipher;
  const protocol = { kind: 'caesar', wordBits: 32, clockRatio: 1, masked: false } as const;
  const plain: DesignSpec = {
    id,
    title,
    cipher: authenticated({ name: id, title, rounds: 0 }, cipher.bytes),
    origin: { source: 'paper', family: CAESAR_FAMILY },
    top: 'caesar_aead',
    parameters: { Shares: 1 },
    files: filesOf(cipher),
    protocol,
    clocks: ['clk_i'],
    periodBlocks: cipher.periodBlocks ?? 1,
    trigger: { core: ['u_core'], watched: CAESAR_WATCHED },
    phases: caesarPhases(false),
    ...(drawing && { drawing }),
  };
  const protection: Protection = {
    scheme: 'threshold',
    shares,
    unprotected: id,
    randomBitsPerCycle,
    statusPort: 'mask_status_o',
  };
  const masked: DesignSpec = {
    ...plain,
    id: `${id}-ti`,
    title: `${title}, protected`,
    protection,
    parameters: { Shares: shares },
    protocol: { ...protocol, masked: true },
    phases: caesarPhases(true),
    trigger: {
      ...plain.trigger,
      core: ['u_core', 'gen_random.u_random'],
      // A seed of 0 is assumed not to be drawn, or the timing would depend on the seed.
      assumedLow: ['gen_random.u_random.zero_seed'],
    },
  };
  const altered = ({ kind, change, ...changed }: CaesarVariant): DesignSpec => ({
    ...masked,
    id: `${masked.id}-${VARIANTS[kind].suffix}`,
    title: `${masked.title}, ${change}`,
    protection: { ...protection, ...changed, ...(kind !== 'hardened' && { builtToLeak: true }) },
    origin: {
      source: kind === 'hardened' ? 'ours' : 'paper',
      family: CAESAR_FAMILY,
      variantOf: masked.id,
    },
    parameters: { ...masked.parameters, Variant: VARIANTS[kind].value },
  });
  const { glitchOffset } = cipher;
  const trigger = { ...masked.trigger, ...(glitchOffset && { glitchOffset }) };
  return [plain, { ...masked, trigger }, ...variants.map(altered)];
}

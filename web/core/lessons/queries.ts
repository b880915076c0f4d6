/**
 * What a question may ask the engine. The lesson editor makes its forms from the titles here, and
 * docs/reference/lesson-files.md lists the kinds.
 */
import { z } from '../text/zod.ts';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { SPECS } from '../../../hdl/catalogue/index.ts';
import { findPublished } from '../figures/published/thesis.ts';

export const text = z.string().trim().min(1).max(20_000);
export const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);

const design = z
  .string()
  .refine((id) => SPECS.some((known) => known.id === id), {
    error: ({ input }) => `There is no design “${String(input)}”`,
  })
  .meta({ title: 'Design', options: 'designs' });
const ofChaCha = design
  .refine((id) => !SPECS.some((spec) => spec.id === id && hasOtherCipher(spec)), {
    error: ({ input }) =>
      `“${String(input)}” is not ChaCha, and this question is about ChaCha’s keystream`,
  })
  .meta({ title: 'Design', options: 'chacha' });
const published = z
  .string()
  .refine((id) => findPublished(id) !== undefined, {
    error: ({ input }) => `The thesis has no design “${String(input)}”`,
  })
  .meta({ title: 'Design', options: 'published' });
const bytes = whole(1, 65_536).meta({ title: 'Bytes of message' });
const byte = whole(1, 16_384).meta({ title: 'Byte, counted from 1' });
/** Spaces at its ends are part of it. */
const message = z.string().min(1).max(16_384);
const cycle = whole(0, 1_000_000).meta({ title: 'Cycle' });

function of<const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  title: string,
  shape: Shape,
): z.ZodObject<{ of: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return z.strictObject({ of: z.literal(kind), ...shape }).meta({ title });
}

const CIPHER = [
  of('quarterRound', 'A word of the quarter round', {
    operations: whole(0, 12).meta({ title: 'After how many operations' }),
    word: z.enum(['a', 'b', 'c', 'd']).meta({ title: 'Word' }),
  }),
  of('diffusion', 'How far one flipped bit has spread', {
    word: whole(0, 15).meta({ title: 'Word of the flipped bit' }),
    bit: whole(0, 31).meta({ title: 'Flipped bit' }),
    round: whole(0, 20).meta({ title: 'After round' }),
    count: z.enum(['bits', 'words']).meta({ title: 'What to count' }),
  }),
  of('keystreamByte', 'A byte of keystream', { byte }),
  of('ciphertextByte', 'A byte of a message’s ciphertext', {
    message: message.meta({ title: 'Message' }),
    byte,
  }),
  of('ciphertextXor', 'A byte of the XOR of two ciphertexts with one nonce', {
    first: message.meta({ title: 'First message' }),
    second: message.meta({ title: 'Second message' }),
    byte,
  }),
] as const;

const flip = {
  content: message.meta({ title: 'Content of the record' }),
  byte,
  bit: whole(0, 7).meta({ title: 'Flipped bit' }),
};

const TLS = [
  of('tamperedCharacter', 'The character that a flipped bit of ciphertext gives', flip),
  of('tagChange', 'The bytes of a tag that a flipped bit changes', flip),
] as const;

const SOFTWARE = [
  of('tagComparisons', 'The comparisons that checking a tag takes', {
    method: z.enum(['stop-early', 'constant']).meta({ title: 'Method' }),
    right: whole(0, 16).meta({ title: 'Right bytes at its start' }),
  }),
  of('tagTries', 'The tries that find a tag by timing', {}),
  of('digitAdditions', 'The additions for four bits of a scalar', {
    method: z.enum(['double-and-add', 'constant', 'skip-zero']).meta({ title: 'Method' }),
    digit: whole(1, 64).meta({ title: 'Hex digit, counted from the left' }),
    scalar: z
      .string()
      .regex(/^[\da-f]{64}$/i, 'Give 64 hex digits')
      .optional()
      .meta({ title: 'Scalar, if not the example' }),
  }),
] as const;

const HARDWARE = [
  of('firstWord', 'A design’s first word of keystream', { design: ofChaCha }),
  of('sameFirstWord', 'Whether two designs give the same keystream', {
    design: ofChaCha,
    as: ofChaCha.meta({ title: 'Other design', options: 'chacha' }),
  }),
  of('cycles', 'The cycles that a message takes', { design, bytes }),
  of('signal', 'The value of a signal', {
    design,
    cycle,
    signal: text.meta({ title: 'Signal, as the waveform names it' }),
  }),
  of('stage', 'The pipeline stage that holds a block', {
    design,
    cycle,
    block: whole(1, 20).meta({ title: 'Block' }),
  }),
  of('speedUp', 'How many times fewer cycles a design takes', {
    design,
    over: design.meta({ title: 'Compared with' }),
  }),
  of('fastest', 'The design that finishes first', {
    designs: z.array(published).min(2).meta({ title: 'Designs' }),
    bytes,
  }),
  of('carryChains', 'The additions on a critical path', { design }),
  of('published', 'A published figure, or the ratio of two', {
    design: published,
    over: published.optional().meta({ title: 'Divided by that of' }),
    figure: z.enum(['slices', 'mhz', 'mbps']).meta({ title: 'Figure' }),
  }),
  of('best', 'The fastest design within a budget', {
    slices: z.number().positive().meta({ title: 'Most slices' }),
    mbps: z.number().nonnegative().meta({ title: 'Least throughput, in Mb/s' }),
  }),
] as const;

const gadget = text.meta({ title: 'Gadget', options: 'gadgets' });

const MASKING = [
  of('uniform', 'Whether a gadget’s output is uniform', {
    gadget,
    output: text.meta({ title: 'Output' }),
    carryIn: z.enum(['free', 'zero', 'reshared']).default('free').meta({ title: 'Carry-in' }),
  }),
  of('gadgetCorrect', 'Whether a gadget’s result is always right', { gadget }),
  of('gadgetLeaks', 'Whether some wire of a gadget leaks', {
    gadget,
    model: z.enum(['plain', 'glitch', 'transition', 'both']).meta({ title: 'What a probe sees' }),
  }),
  of('ones', 'In how many cases a gadget’s wire is 1', {
    gadget,
    wire: text.meta({ title: 'Wire' }),
    secret: text.meta({ title: 'Input' }),
    when: whole(0, 1).meta({ title: 'Value of that input' }),
  }),
  of('arrivalLeaks', 'Whether an order of arrival leaks', {
    order: z
      .array(z.enum(['x0', 'x1', 'y0', 'y1']))
      .length(4)
      .meta({ title: 'Order of the shares' }),
  }),
] as const;

const quarterCycle = whole(4, 11).meta({ title: 'Cycle, from 4 to 11' });
const traces = whole(20, 100_000).meta({ title: 'Traces' });
const noise = whole(0, 100).default(4).meta({ title: 'Noise' });

const POWER = [
  of('leaks', 'Whether the t-test finds leakage', {
    design,
    traces: whole(20, 1_000_000).meta({ title: 'Traces' }),
    masks: z.enum(['on', 'off']).default('on').meta({ title: 'Masks' }),
  }),
  of('flips', 'The bits that flip in the oscilloscope’s first trace', {
    cycle: quarterCycle,
    count: z.enum(['distance', 'weight', 'power']).meta({ title: 'What to count' }),
  }),
  of('tValue', 'The size of t in one cycle of that trace', { cycle: quarterCycle, traces, noise }),
  of('falseAlarms', 'The cycles in which chance takes t beyond a limit', {
    traces,
    beyond: z.number().positive().meta({ title: 'Limit on the size of t' }),
  }),
  of('predictedFlips', 'The flips that a guess at four key bits predicts', {
    guess: whole(0, 15).meta({ title: 'Guess, from 0 to 15' }),
    trace: whole(1, 500).meta({ title: 'Trace' }),
  }),
  of('bestGuess', 'The best guess at four key bits', { traces, noise }),
] as const;

const SAMPLES = [
  of('sampleLeaks', 'Whether a sample capture is found to leak', {
    sample: z.enum(['unprotected', 'control', 'jitter', 'messy']).meta({ title: 'Sample capture' }),
    steps: z.array(text).default([]).meta({ title: 'Cleaning steps, such as average:20' }),
    test: z.enum(['samples', 'pairs']).default('samples').meta({ title: 'What is tested' }),
  }),
] as const;

const hexWord = z.string().regex(/^[\da-f]{8}$/i, 'Give eight hex digits');

const HOMEWORK = [
  of('stateWord', 'A word of the state', {
    round: whole(0, 20).meta({ title: 'After round' }),
    word: whole(0, 15).meta({ title: 'Word' }),
    key: z
      .string()
      .regex(/^[\da-f]{64}$/i, 'Give 64 hex digits')
      .optional()
      .meta({ title: 'Another key, if it is not the usual one' }),
  }),
  of('quarterToggles', 'The bits that an operation of the quarter round changes', {
    operation: whole(1, 12).meta({ title: 'Operation' }),
  }),
  of('sumByte', 'A byte of the quarter round’s first sum', {
    byte: whole(1, 4).meta({ title: 'Byte, counted from 1 at the lowest' }),
  }),
  of('xor', 'The XOR of some words', { words: z.array(hexWord).min(2).meta({ title: 'Words' }) }),
  of('differingBits', 'The bits in which two words differ', {
    words: z.array(hexWord).length(2).meta({ title: 'Words' }),
  }),
  of('throughputAt', 'A design’s throughput at a given clock', {
    design,
    mhz: z.number().positive().meta({ title: 'Clock of its ports, in MHz' }),
  }),
  of('hiddenKey', 'The hidden key of an assignment’s traces', {}),
  of('hiddenMessage', 'Four bytes decrypted with the hidden key', {
    ciphertext: hexWord.meta({ title: 'Ciphertext' }),
  }),
] as const;

/** The only kind that is not computed. Its answer says so. */
const STATED = of('stated', 'An answer of your own, which is not computed', {
  value: text.meta({ title: 'The right choice' }),
});

export const QUERY = z.discriminatedUnion('of', [
  ...CIPHER,
  ...TLS,
  ...SOFTWARE,
  ...HARDWARE,
  ...MASKING,
  ...POWER,
  ...SAMPLES,
  ...HOMEWORK,
  STATED,
]);

/** The kinds by topic, for the editor's list. */
export const QUERY_TOPICS = {
  'The cipher': CIPHER,
  'TLS and its tag': TLS,
  'Timing in software': SOFTWARE,
  Hardware: HARDWARE,
  Masking: MASKING,
  'Power and leaks': [...POWER, ...SAMPLES],
  'Working by hand, and homework': HOMEWORK,
  'Anything else': [STATED],
};

export type AnswerQuery = z.infer<typeof QUERY>;
export type CipherQuery = z.infer<(typeof CIPHER)[number]>;
export type TlsQuery = z.infer<(typeof TLS)[number]>;
export type SoftwareQuery = z.infer<(typeof SOFTWARE)[number]>;
export type HardwareQuery = z.infer<(typeof HARDWARE)[number]>;
export type MaskingQuery = z.infer<(typeof MASKING)[number]>;
export type PowerQuery = z.infer<(typeof POWER)[number]>;
export type SampleQuery = z.infer<(typeof SAMPLES)[number]>;
export type HomeworkQuery = z.infer<(typeof HOMEWORK)[number]>;

/** Whether a user's design gives the right output, and where it first does not. */
import { fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { PortMap } from '../../../hdl/catalogue/design.ts';
import { isBigEndian } from '../../../hdl/catalogue/design.ts';
import { ownPortsStimulus } from '../power/inputs.ts';
import { range } from '../range.ts';
import { exampleKeyAndNonce } from '../simulation/examples.ts';
import { BLOCK_BYTES } from '../simulation/stimulus.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import type { Findings } from '../design.ts';
import { fromHex, TextProblem, toHex } from '../text/hex.ts';
import { counted } from '../text/numbers.ts';
import { BYTE_ORDERS } from './bench.ts';
import type { BenchFile } from './bench.ts';
import { splitOutputs, valueBytes, valueHex, widthOf } from './ports.ts';
import { referenceOutput } from '../simulation/reference.ts';
import { bindReference } from './references.ts';
import type { Values } from './references.ts';
import { arbitraryBits, runToEnd } from './runs.ts';
import type { EndedRun, Subject } from './runs.ts';

const REFERENCE_CASES = 8;

export interface WrongWord {
  /** Such as “word 3 of block 1”. */
  place: string;
  expected: string;
  found: string;
  cycle: number;
}

export interface Check {
  verdict: Findings['verdict'];
  /** Follows “against”. */
  against: string;
  /** The run that failed, or else the first. */
  stimulus: Stimulus;
  /** Whether the design is given that stimulus's counter. */
  hasCounter: boolean;
  /** Until the first 64 bytes, or a core's own `done`. */
  cycles?: number;
  /** Of a core with its own ports, in that run. */
  outputs?: Record<string, string>;
  wrong?: WrongWord;
  /** Why it did not finish, or what might explain the wrong word. */
  remark?: string;
}

type Finding = Pick<Check, 'wrong' | 'remark'>;

interface Case {
  stimulus: Stimulus;
  judge(run: EndedRun): Finding;
}

function checkCases(subject: Subject, against: string, [head, ...rest]: [Case, ...Case[]]): Check {
  function checkOne(one: Case): Check {
    const [ended, { protocol }] = [runToEnd(subject, one.stimulus), subject.spec];
    const base = { against, stimulus: one.stimulus, hasCounter: subject.spec.cipher.rounds > 0 };
    try {
      if (ended.failure) return { ...base, verdict: 'unfinished', remark: ended.failure };
      const finding = one.judge(ended);
      const figures =
        protocol.kind === 'ownPorts'
          ? {
              cycles: ended.progress.reachedCycle,
              outputs: splitOutputs(protocol.map, ended.run.ciphertext()),
            }
          : { cycles: ended.run.byteCycles()[BLOCK_BYTES - 1] };
      return { ...base, ...figures, ...finding, verdict: finding.wrong ? 'wrong' : 'right' };
    } finally {
      ended.run.free();
    }
  }
  const first = checkOne(head);
  if (first.verdict !== 'right') return first;
  for (const other of rest) {
    const check = checkOne(other);
    if (check.verdict !== 'right') return check;
  }
  return first;
}

/** A word is shown as its port carries it. ChaCha's have their first byte lowest. */
function firstWrongWord(
  expected: Uint8Array,
  found: Uint8Array,
  littleEndian: boolean,
): (Pick<WrongWord, 'expected' | 'found'> & { byte: number }) | undefined {
  const byte = expected.findIndex((value, place) => value !== found[place]);
  const word = (bytes: Uint8Array): string => {
    const four = bytes.slice(byte - (byte % 4), byte - (byte % 4) + 4);
    return toHex(littleEndian ? four.reverse() : four);
  };
  return byte < 0 ? undefined : { byte, expected: word(expected), found: word(found) };
}

/** For a design with one of our protocols: the example's key, and another whose counter carries. */
export function checkCipher(subject: Subject): Check {
  const { cipher, periodBlocks, protocol } = subject.spec;
  const isOther = hasOtherCipher(subject.spec);
  const caseOf = (key: Uint8Array, nonce: Uint8Array, counter: number, bytes: number): Case => {
    const [text, aad] = [arbitraryBits('text', 8 * bytes), arbitraryBits('aad', 8 * 21)];
    const more: Values = cipher.authenticates
      ? { aad }
      : { counter: new Uint8Array(Uint32Array.of(counter).buffer) };
    const expected = referenceOutput(cipher.name, cipher.rounds, { key, nonce, text, ...more });
    return {
      stimulus: {
        key,
        nonce,
        counter,
        message: text,
        ...(cipher.authenticates && { authentication: { aad } }),
      },
      judge({ run, progress }) {
        const wrongIn = (
          start: number,
          end: number,
          given: Uint8Array = new Uint8Array(),
        ): ReturnType<typeof firstWrongWord> => {
          const word = firstWrongWord(expected.subarray(start, end), given, !isBigEndian(protocol));
          return word && { ...word, byte: start + word.byte };
        };
        const found =
          wrongIn(0, bytes, run.ciphertext()) ?? wrongIn(bytes, expected.length, run.tag());
        if (!found) return {};
        const { byte, ...words } = found;
        const place =
          byte >= bytes
            ? `word ${(byte - bytes) >> 2} of the tag`
            : isOther
              ? `word ${byte >> 2} of the ciphertext`
              : `word ${(byte % BLOCK_BYTES) >> 2} of block ${Math.floor(byte / BLOCK_BYTES) + 1}`;
        return {
          wrong: { ...words, place, cycle: run.byteCycles()[byte] ?? progress.reachedCycle },
        };
      },
    };
  };
  const example = exampleKeyAndNonce(cipher);
  const arbitrary = (field: string): Uint8Array =>
    arbitraryBits(field, 8 * (fieldBytes(cipher, field) ?? 0));
  return checkCases(subject, `the reference ${cipher.title}`, [
    caseOf(fromHex(example.key), fromHex(example.nonce), 1, BLOCK_BYTES),
    caseOf(
      arbitrary('key'),
      arbitrary('nonce'),
      cipher.authenticates ? 1 : 0x7fff_ffff,
      BLOCK_BYTES * periodBlocks + 37,
    ),
  ]);
}

/** Reads hex from the bench file, for each of the inputs or outputs that it names. */
export function valuesIn(
  file: BenchFile,
  path: (string | number)[],
  given: Record<string, string>,
  among: PortMap['inputs'],
): Values {
  return Object.fromEntries(
    Object.entries(given).map(([name, text]) => {
      const value = among.find((candidate) => candidate.name === name);
      if (!value)
        throw file.error(
          [...path, name],
          `is not among ${among.map((other) => other.name).join(', ')}`,
        );
      try {
        return [name, valueBytes(text, widthOf(value))];
      } catch (error) {
        throw error instanceof TextProblem ? file.error([...path, name], error.message) : error;
      }
    }),
  );
}

/** Wide values are compared in words of 32 bits, from the highest. */
function wrongOutput(
  map: PortMap,
  expected: Values,
  { run, progress }: EndedRun,
  where: string,
): WrongWord | undefined {
  const outputs = splitOutputs(map, run.ciphertext());
  for (const output of map.outputs.filter(({ name }) => Object.hasOwn(expected, name))) {
    const [{ name }, width] = [output, widthOf(output)];
    const [wanted, found] = [
      valueHex(expected[name] ?? new Uint8Array(), width),
      outputs[name] ?? '',
    ];
    const word = (hex: string, index: number): string =>
      hex.slice(Math.max(0, hex.length - 8 * index - 8), hex.length - 8 * index);
    const index = range(Math.ceil(width / 32)).findLast(
      (each) => word(wanted, each) !== word(found, each),
    );
    if (index === undefined) continue;
    const bits = width > 32 ? `[${Math.min(width, 32 * index + 32) - 1}:${32 * index}]` : '';
    return {
      place: `${name}${bits} ${where}`,
      expected: word(wanted, index),
      found: word(found, index),
      cycle: progress.reachedCycle,
    };
  }
  return undefined;
}

export function checkOwnPorts(subject: Subject, map: PortMap, file: BenchFile): Check {
  const stimulusOf = (inputs: Values | undefined, index: number): Stimulus => ({
    ...ownPortsStimulus(inputs),
    masks: { seed: index + 1, enabled: true },
  });
  const cases = file.bench.vectors.map((vector, index): Case => {
    const inputs = valuesIn(file, ['vectors', index, 'inputs'], vector.inputs, map.inputs);
    const expected = valuesIn(file, ['vectors', index, 'outputs'], vector.outputs, map.outputs);
    const lacking = map.inputs.find(({ name }) => !Object.hasOwn(inputs, name));
    if (lacking)
      throw file.error(
        ['vectors', index],
        `has no value for the input ${lacking.name} in vector ${index + 1}`,
      );
    if (Object.keys(expected).length === 0)
      throw file.error(['vectors', index], `expects no output in vector ${index + 1}`);
    return {
      stimulus: stimulusOf(inputs, index),
      judge: (run) => ({ wrong: wrongOutput(map, expected, run, `in vector ${index + 1}`) }),
    };
  });
  const against = cases.length > 0 ? [counted(cases.length, 'test vector')] : [];

  const reference = bindReference(file, map);
  if (reference) {
    against.push(`${reference.title}, on ${REFERENCE_CASES} random inputs`);
    const known = new Set(Object.values(file.bench.reference?.fields ?? {}));
    for (const index of range(REFERENCE_CASES)) {
      // An input that the reference does not take keeps its fixed value.
      const drawn = map.inputs.filter(({ name }) => known.has(name));
      const inputs = Object.fromEntries(
        drawn.map((input) => [input.name, arbitraryBits(`${input.name} ${index}`, widthOf(input))]),
      );
      const judge = (run: EndedRun): Finding => {
        const wrongIn = (order: (typeof BYTE_ORDERS)[number]): WrongWord | undefined =>
          wrongOutput(
            map,
            { [reference.output]: reference.compute(inputs, order) },
            run,
            `for random input ${index + 1}`,
          );
        const wrong = wrongIn(reference.order);
        const fitting = wrong && BYTE_ORDERS.find((order) => !wrongIn(order));
        return { wrong, remark: fitting && `It would be right with the byte order “${fitting}”.` };
      };
      cases.push({ stimulus: stimulusOf(inputs, index), judge });
    }
  }
  const [first, ...rest] = cases;
  if (first) return checkCases(subject, against.join(' and '), [first, ...rest]);
  const check = checkCases(subject, '', [
    { stimulus: stimulusOf(undefined, 0), judge: () => ({}) },
  ]);
  return check.verdict === 'right' ? { ...check, verdict: 'unchecked' } : check;
}

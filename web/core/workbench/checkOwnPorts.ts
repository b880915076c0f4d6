/** Checks a core with its own ports against the test vectors and the reference that its bench file names. */
import type { PortMap } from '../../../hdl/catalogue/design.ts';
import { ownPortsStimulus } from '../power/inputs.ts';
import { range } from '../range.ts';
import type { Stimulus } from '../simulation/stimulus.ts';
import { TextProblem } from '../text/hex.ts';
import { counted } from '../text/numbers.ts';
import { BYTE_ORDERS } from './bench.ts';
import type { BenchFile } from './bench.ts';
import { splitOutputs, valueBytes, valueHex, widthOf } from './ports.ts';
import { bindReference } from './references.ts';
import type { Values } from './references.ts';
import { arbitraryBits } from './runs.ts';
import type { EndedRun, Subject } from './runs.ts';
import { checkCases } from './check.ts';
import type { Case, Check, Finding, WrongWord } from './check.ts';

const REFERENCE_CASES = 8;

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

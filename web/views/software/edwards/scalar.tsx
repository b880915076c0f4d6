/** Double-and-add beside a fixed window, a digit at a time. */
import type { Method, Multiplication } from '../../../../build/software/software.js';
import { toHex } from '../../../core/text/hex.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { RFC_SCALAR } from '../../../core/software/examples.ts';
import type { Change, Settings, WindowMethod } from '../params.ts';
import { HALF } from '../scene.ts';
import type { Scene } from '../scene.ts';
import { OUR_COUNTS } from '../captions.ts';
import { ScalarMenu, WindowChoices } from './controls.tsx';
import { multiplyBase, SCALAR_BITS, titleOf } from './methods.ts';
import { binary, pageOf, placed } from './steps.ts';
import type { PlacedStep } from './steps.ts';
import { lookUpText, StepsPanel } from './StepsPanel.tsx';

/** The frames before the first digit: the question, and the table. */
const OPENING = 2;
const CLICKED_DIGITS = 6;

const digitCount = (window: number): number => Math.ceil(SCALAR_BITS / window);

function windowDoes(method: WindowMethod, { added, reads, digit, bits }: PlacedStep): string {
  if (!added) return 'skips its addition too, which shows the zero';
  if (method === 'stop-early')
    return `stops after ${counted(reads.length, 'read')}, which shows the digit`;
  if (method === 'skip-zero')
    return `adds once, which shows ${bits === 1 ? 'the 1' : 'only that it is not zero'}`;
  return digit === 0
    ? 'adds zero, which takes the usual time'
    : 'adds once, as it does for any digit';
}

function headingOf(
  { at, method, window }: Settings,
  step: PlacedStep | undefined,
  [plain, windowed]: readonly [Multiplication, Multiplication],
): string {
  if (at === 0)
    return 'To sign a message, a program multiplies a point P on a curve by a secret number, the scalar. Which method gives the secret away?';
  if (at === 1)
    return `The window method takes the scalar in digits of ${counted(window, 'bit')}. It first makes a table of ${2 ** window} multiples of P, with ${counted(windowed.table.additions, 'addition')}.`;
  if (step) {
    const ones = binary(step).replaceAll('0', '').length;
    return `For the ${step.bits === 1 ? 'bit' : 'bits'} ${binary(step)}, double-and-add makes ${counted(ones, 'addition')}, one for each 1. The window ${windowDoes(method, step)}.`;
  }
  if (plain.point.join() !== windowed.point.join()) return 'The two points differ.';
  // The top digit is shorter if the width does not divide the scalar's.
  const whole = windowed.steps.filter(({ bits }) => bits === window);
  const flat = new Set(whole.map(({ operations }) => operations)).size === 1;
  const digits = whole.length < windowed.steps.length ? 'whole digits' : 'digits';
  return `Both methods reach the same point. The work of double-and-add reveals every bit. The window’s work ${flat ? `is the same for all ${digits}` : 'varies with the digits too'}.`;
}

/** What Q is after the top `bits` of the scalar. */
function multipleAfter(scalar: string, bits: number): string {
  const prefix = BigInt(`0x${scalar}`) >> BigInt(SCALAR_BITS - bits);
  if (prefix === 0n) return '0 P, the point that acts as zero';
  if (prefix === 1n) return 'P';
  if (prefix < 2n ** 40n) return `${formatNumber(Number(prefix))} P`;
  return `(the scalar’s top ${bits} bits) P`;
}

function describe(title: string, run: Multiplication, bits: number, finished: boolean): string {
  const work = placed(run).findLast(({ end }) => end <= bits)?.soFar;
  if (!work) return `${title} has not begun on the scalar.`;
  const result = finished ? `, and gives ${toHex(Uint8Array.from(run.point))}` : '';
  return `${title} has made ${counted(work.doublings, 'doubling')} and ${counted(work.additions, 'addition')} in ${work.operations} operations${result}.`;
}

export const scalar: Scene = {
  title: 'A secret multiplier',
  lastFrame: ({ window }) => OPENING + digitCount(window),
  shortcut({ window }) {
    const last = OPENING + digitCount(window);
    const stops = [...range(OPENING + CLICKED_DIGITS), Math.round(last / 2), last];
    return { stops, unit: 'Digit', frames: 1 };
  },
  async prepare({ settings, lab, change }) {
    const { at, method, window } = settings;
    const plain = await multiplyBase(lab, 'double-and-add', window, settings.scalar);
    const windowed = await multiplyBase(lab, method, window, settings.scalar);
    const digits = placed(windowed);
    const index = at - OPENING;
    const step = digits[index];
    const finished = index === digits.length;
    const to = finished ? SCALAR_BITS : (step?.end ?? 0);
    const page = pageOf(digits, Math.max(0, Math.min(index, digits.length - 1)), window);
    const cursor = { from: step?.start ?? to, to, page, hasTable: at > 0, finished };
    const reached = multipleAfter(settings.scalar, to);

    // Another width keeps the place in the scalar.
    const keepPlace: Change = (changes, mode) => {
      const width = changes.window ?? window;
      const digit = digitCount(width) - Math.ceil((SCALAR_BITS - cursor.from) / width);
      change(at < OPENING ? changes : { ...changes, at: OPENING + digit }, mode);
    };

    const sides: [Method, Multiplication][] = [
      ['double-and-add', plain],
      [method, windowed],
    ];
    const [first, second] = sides.map(([way, run]) => (
      <StepsPanel key={window} method={way} {...{ window, run, cursor, reached }} />
    ));
    const works = sides.map(([way, run]) => describe(titleOf(way, window), run, to, finished));
    const lookUp = step ? `The window ${lookUpText(method, window, step)}. Q is ${reached}.` : '';
    return {
      heading: headingOf(settings, step, [plain, windowed]),
      description: `The scalar is ${settings.scalar}. ${works.join(' ')} ${lookUp}`,
      source: OUR_COUNTS,
      provenance: ['simulated'],
      readout: step
        ? `Digit ${index + 1} of ${digits.length}`
        : (['The scalar', 'The table'][at] ?? 'The result'),
      controls: (
        <>
          <ScalarMenu />
          <WindowChoices settings={settings} change={keepPlace} />
          {finished && settings.scalar === RFC_SCALAR && (
            <span className="soft">Q is the public key in RFC 8032’s first example</span>
          )}
        </>
      ),
      widths: [HALF, HALF],
      panels: [first, second],
    };
  },
};

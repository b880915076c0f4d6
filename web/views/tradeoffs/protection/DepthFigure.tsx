import type { ReactNode } from 'react';
import { Figure } from '../../../ui/Figure.tsx';
import { formatNumber } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { PREFIX, RIPPLE, SBOXES, WORD_BITS } from './circuits.ts';
import type { Circuit } from './circuits.ts';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import { blockCycles } from './ratios.ts';

const [WIDTH, HEIGHT] = [1240, 580];
const TOP = 68;
const ROW = 10.5;
/** A layer is as wide in all three circuits. */
const LAYER = 20;
const BOTTOM = TOP + WORD_BITS * ROW;

/** A round is four additions in a row, and the block ends with one more. */
const additions = (rounds: number): number => 4 * rounds + 1;
const PRESENT_ROUNDS = 31;

interface Panel {
  x: number;
  title: string;
  subtitle: string;
  circuit: Circuit;
  /** How many times in sequence a block passes through it. */
  passes: number;
  unit: string;
  /** A block's cycles, unprotected and masked. */
  cycles: string[];
}

function ourCycles(id: string): string[] {
  const pair = CHACHA_PAIRS.find(({ masked }) => masked.id === id);
  if (!pair) return [];
  const [plain, masked] = [pair.plain, pair.masked].map((design) =>
    formatNumber(blockCycles(design)),
  );
  return [`${plain} cycles become ${masked}`, 'three shares, simulated'];
}

/**
 * No count is shown: the published one covers two encryptions, and would be misread as a cycle for
 * each layer.
 */
const THEIR_CYCLES = ['No more cycles', 'SILC-PRESENT, published'];

// prettier-ignore
const PANELS: Panel[] = [
  { x: 64, title: 'S-boxes', subtitle: 'side by side', circuit: SBOXES, passes: PRESENT_ROUNDS, unit: 'rounds', cycles: THEIR_CYCLES },
  { x: 312, title: 'ChaCha20’s adder', subtitle: 'each carry waits for the one before', circuit: RIPPLE, passes: additions(20), unit: 'additions', cycles: ourCycles('ti-4qr') },
  { x: 1004, title: 'A prefix adder', subtitle: 'more gates, fewer layers', circuit: PREFIX, passes: additions(20), unit: 'additions', cycles: ourCycles('ti-prefix-4qr') },
];

const KEY = [
  'a non-linear gate: it mixes',
  'shares, so each carry needs',
  'a register, and a clock cycle',
];

const rowY = (bit: number): number => TOP + (bit + 0.5) * ROW;
const gateX = (layer: number): number => (layer - 0.5) * LAYER + 2;
const knownBits = ({ ready }: Circuit, layer: number): number =>
  ready.filter((at) => at <= layer).length;

/**
 * The x to pan to: the prefix adder as it finishes, then the ripple carry, and otherwise the left
 * edge.
 */
function subjectX(layer: number): number {
  const [, ripple = 0, prefix = 0] = PANELS.map(({ x }) => x);
  if (layer === PREFIX.layers) return prefix;
  return layer > PREFIX.layers && layer < RIPPLE.layers ? ripple + gateX(layer) : 0;
}

function Drawing({ circuit, layer }: { circuit: Circuit; layer: number }): ReactNode {
  const end = circuit.layers * LAYER + 10;
  const reached = Math.min(layer, circuit.layers);
  const tone = (at: number): string =>
    at === layer ? 'tone-accent' : at < layer ? 'tone-ink' : 'tone-idle';
  return (
    <>
      <rect
        className="swept"
        y={TOP - 4}
        width={reached * LAYER + 4}
        height={BOTTOM - TOP + 8}
        rx={4}
      />
      {range(WORD_BITS).map((bit) => (
        <g key={bit} className={(circuit.ready[bit] ?? 0) <= layer ? 'tone-output' : 'tone-idle'}>
          <path className="row" d={`M-6 ${rowY(bit)}H${end}`} />
          <rect className="part result" x={end} y={rowY(bit) - 4} width={14} height={8} rx={2} />
        </g>
      ))}
      {circuit.gates.map(
        ({ layer: at, bit, reads }, place) =>
          reads !== undefined && (
            <path
              key={place}
              className={`wire link ${tone(at)}`}
              d={`M${gateX(at - 1)} ${rowY(reads)}h${LAYER / 2}V${rowY(bit)}h${LAYER / 2}`}
            />
          ),
      )}
      {circuit.gates.map(({ layer: at, bit, bits }, place) => (
        <rect
          key={place}
          className={`solid ${tone(at)}`}
          x={gateX(at) - 6}
          y={rowY(bit) - 4}
          width={12}
          height={(bits - 1) * ROW + 8}
          rx={2.5}
        />
      ))}
    </>
  );
}

/** Three circuits on one scale of non-linear layers, with all of them `layer` layers along. */
export function DepthFigure({ layer }: { layer: number }): ReactNode {
  const sentences = PANELS.map(
    ({ title, circuit, cycles }) =>
      `${title}: ${circuit.layers} layers, and ${knownBits(circuit, layer)} of ${WORD_BITS} bits known after layer ${layer}. ${cycles.join(', ')}`,
  );
  return (
    <Figure
      name="Non-linear depth"
      caption="The non-linear gates on 32 bits, by layer. Layers are counted from the circuits; cycles are as marked."
      description={`${sentences.join('. ')}.`}
      width={WIDTH}
      height={HEIGHT}
      wide
      centreX={subjectX(layer)}
    >
      <g className="depth">
        {[0, WORD_BITS - 1].map((bit) => (
          <text key={bit} x={52} y={rowY(bit)} textAnchor="end" className="soft">
            bit {bit}
          </text>
        ))}
        {PANELS.map(({ x, title, subtitle, circuit, passes, unit, cycles }) => (
          <g key={title} transform={`translate(${x})`} data-circuit={title}>
            <text y={16} fontSize={24} className="strong">
              {title}
            </text>
            <text y={44} className="soft">
              {subtitle}
            </text>
            <Drawing circuit={circuit} layer={layer} />
            <text
              y={BOTTOM + 30}
              fontSize={24}
              className={layer >= circuit.layers ? 'strong' : 'soft'}
            >
              {layer >= circuit.layers
                ? `${circuit.layers} layers`
                : `${knownBits(circuit, layer)} of ${WORD_BITS} bits`}
            </text>
            {layer >= circuit.layers && (
              <>
                <text y={BOTTOM + 60}>
                  × {passes} {unit} = {formatNumber(passes * circuit.layers)}
                  {circuit === RIPPLE && ' layers in a row for each block'}
                </text>
                <text y={BOTTOM + 128} fontSize={20} className="strong">
                  {cycles[0]}
                </text>
                <text y={BOTTOM + 155} className="soft">
                  {cycles[1]}
                </text>
                <rect
                  className="solid tone-accent"
                  y={BOTTOM + 84}
                  height={22}
                  rx={3}
                  width={(passes * circuit.layers * LAYER) / additions(20)}
                />
              </>
            )}
          </g>
        ))}
        <g transform={`translate(622 ${TOP + 2})`}>
          <rect className="group key" width={304} height={134} rx={8} />
          <rect className="part result tone-output" x={13} y={18} width={14} height={8} rx={2} />
          <text x={36} y={22}>
            a bit of the result, once known
          </text>
          <rect className="solid tone-ink" x={14} y={50} width={12} height={8} rx={2.5} />
          {KEY.map((line, place) => (
            <text key={line} x={36} y={54 + 27 * place}>
              {line}
            </text>
          ))}
        </g>
      </g>
    </Figure>
  );
}

export function depthHeading(layer: number): string {
  if (layer === 0)
    return 'When masked, each layer of AND gates takes a cycle. Which of these circuits finishes first?';
  if (layer >= RIPPLE.layers)
    return `S-boxes are ${SBOXES.layers} non-linear layers deep; a ripple adder is ${RIPPLE.layers}.`;
  const done =
    layer >= PREFIX.layers
      ? 'the prefix adder is done too'
      : layer >= SBOXES.layers
        ? 'every S-box is done'
        : 'all S-boxes work at once';
  return `Layer ${layer}: ${done}. The carry has reached bit ${layer}.`;
}

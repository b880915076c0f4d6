/** The flips that a guess predicts for one trace, beside that trace. */
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { DIGIT_BITS, digitText, PREDICTED_BITS } from '../../../core/attack/introduction/digit.ts';
import { binary, countOnes } from '../../../core/bits.ts';
import { counted } from '../../../core/text/numbers.ts';
import { BitRow } from '../../../ui/BitRow.tsx';
import { split } from '../../../ui/deck/PlotSlide.tsx';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { Chart } from '../../../ui/plots/Chart.tsx';
import { textWidth } from '../../../ui/plots/labels.ts';
import { GuessChoice } from './stage.tsx';
import type { Stage } from './stage.tsx';

/** The quarter round's eight operations. The cycles around them load whole states, and would dwarf them. */
const CYCLES = [4, 11] as const;

interface AdditionProps {
  guess: number;
  addend: number;
  toggles: number;
  hide: boolean;
  box: Box;
  size: number;
}

function Addition({ guess, addend, toggles, hide, box, size }: AdditionProps): ReactNode {
  // The fifth bit of c is not guessed, so only its change is known.
  const [blank, fifth] = [' '.repeat(PREDICTED_BITS), toggles >> DIGIT_BITS ? 'y' : 'x'];
  const rows = [
    ['c, by your guess', `x${digitText(guess)}`],
    ['+ d (known)', binary(addend, PREDICTED_BITS)],
    ['= new c', hide ? blank : fifth + digitText(guess ^ toggles)],
    ['bits flipped', hide ? blank : binary(toggles, PREDICTED_BITS)],
  ] as const;
  const top = box.y + 2 * size;
  const pitch = Math.min(3.6 * size, (box.height - 2 * size) / (rows.length + 1));
  const left = box.x + textWidth(rows[0][0], size) + size;
  const width = Math.min(box.x + box.width - left, 6 * pitch);
  const large = Math.max(size, 0.45 * pitch);
  return (
    <g data-testid="addition">
      <text className="strong" x={box.x} y={box.y + 0.7 * size}>
        Predicted: the low bits of c = c + d
      </text>
      {rows.map(([label, bits], row) => (
        <g key={label} data-row={row}>
          <text className="soft" x={box.x} y={top + (row + 0.5) * pitch}>
            {label}
          </text>
          <g fontSize={large}>
            <BitRow
              {...{ x: left, y: top + row * pitch, width, height: pitch }}
              cells={Array.from(bits, (text) => ({
                text,
                tone: row === 3 && text === '1' ? 'tone-accent' : undefined,
              }))}
            />
          </g>
        </g>
      ))}
      <text className="strong toned tone-accent" x={left} y={top + 4.5 * pitch} fontSize={large}>
        {hide ? '? flips' : counted(countOnes([toggles]), 'flip')}
      </text>
    </g>
  );
}

export function predictSlide(stage: Stage): Slide {
  const { predictions, firstCycle, cycle, settings, set } = stage;
  const { guess, traces, hide } = settings;
  const prediction = predictions[traces - 1];
  if (!prediction) throw new Error(`There is no trace ${traces}.`);
  const { addend, measured, samples } = prediction;
  const toggles = prediction.toggles[guess] ?? 0;
  const flips = `${countOnes([toggles])} of these five bits`;
  const shown = samples.slice(CYCLES[0] - firstCycle, CYCLES[1] - firstCycle + 1);

  function heading(): string {
    if (hide)
      return `Trace ${traces} has another nonce, and so another d. If the four bits are ${digitText(guess)}, how many bits will flip?`;
    return traces === 1
      ? `In cycle ${cycle}, the circuit adds d to c, which holds word 8. If its low bits are ${digitText(guess)}, that flips ${flips}.`
      : `In trace ${traces}, the guess flips ${flips}. The power, ${measured}, also counts other bits and noise, so one trace proves nothing.`;
  }
  return {
    heading: heading(),
    note: 'The fifth bit of c is unknown: it is written x, or y once it has flipped. We know d, because this first example gives us key word 4. Scene 4 does without it.',
    description: `The low bits of d are ${binary(addend, PREDICTED_BITS)}. The power recorded in cycle ${cycle} is ${measured}.`,
    stacked: true,
    readout: `Trace ${traces}`,
    controls: (
      <>
        <GuessChoice {...stage} />
        <button type="button" onClick={() => set({ hide: !hide })}>
          {hide ? <Eye /> : <EyeOff />} {hide ? 'Show the flips' : 'Hide the flips'}
        </button>
      </>
    ),
    draw(canvas) {
      const { size } = canvas;
      const [left, right] = split(canvas, 0.48);
      return (
        <>
          <Addition {...{ guess, addend, toggles, hide, box: left, size }} />
          <Chart
            {...{ box: right, size, columns: CYCLES }}
            title={`Recorded: the power in trace ${traces}`}
            axis="Clock cycle"
            labelsOf={(each) => [String(each)]}
            domain={[Math.min(0, ...shown), 1.15 * Math.max(...shown)]}
          >
            {({ x, y, pitch }) =>
              shown.map((value, place) => {
                const at = CYCLES[0] + place;
                return (
                  <g key={at} className={at === cycle ? 'tone-accent' : 'tone-idle'}>
                    <rect
                      className="part"
                      {...{ x: x(at - 0.36), width: 0.72 * pitch }}
                      {...{ y: y(Math.max(0, value)), height: Math.abs(y(0) - y(value)) }}
                    />
                    {at === cycle && (
                      <text
                        className="strong toned"
                        x={x(at)}
                        y={y(value) - 0.8 * size}
                        textAnchor="middle"
                      >
                        {value}
                      </text>
                    )}
                  </g>
                );
              })
            }
          </Chart>
        </>
      );
    },
  };
}

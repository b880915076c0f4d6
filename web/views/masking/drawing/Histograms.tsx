/** What a probe sees: one histogram for each of two secrets, on the same axes. */
import type { ReactNode } from 'react';
import type { Bar, Class, Comparison } from '../../../../build/gadgets/gadgets.js';
import { Label } from '../../../ui/glyphs.tsx';
import { counted } from '../../../core/text/numbers.ts';
import { emsOf } from '../shortNames.ts';
import type { Shorten } from '../shortNames.ts';
import { classText, digits, fractionText, valueOf } from '../captions.ts';
import { Column, Unrevealed, Verdict } from './parts.tsx';
import { Paragraph } from '../../../ui/Paragraph.tsx';

export const HISTOGRAMS_WIDTH = 384;
const LEFT = 16;
const PLOT_WIDTH = HISTOGRAMS_WIDTH - 2 * LEFT;
const BASES = [252, 450];
const TALLEST = 96;
const DIGIT_WIDTH = 11;

/** Too many bits for digits are drawn as a stack of marks, filled for 1. */
function Observation({
  bar,
  x,
  y,
  pitch,
}: {
  bar: Bar;
  x: number;
  y: number;
  pitch: number;
}): ReactNode {
  if (bar.bits.length * DIGIT_WIDTH + 6 < pitch) {
    return (
      <Label x={x} y={y + 16} className="mono">
        {digits(bar.bits)}
      </Label>
    );
  }
  const step = 28 / bar.bits.length;
  return bar.bits.map((bit, at) => (
    <rect
      key={at}
      className={bit ? 'solid' : 'solid tone-idle'}
      x={x - (bit ? 7 : 2)}
      y={y + 5 + at * step}
      width={bit ? 14 : 4}
      height={step * 0.8}
    />
  ));
}

function titleOf(secrets: Class, shorten: Shorten): string {
  if (secrets.names.length === 0) return 'with every input tied';
  const title = shorten(`when ${classText(secrets)}`);
  // Several names are always the inputs, which the heading lists.
  return emsOf(title) * 22 < PLOT_WIDTH ? title : `when the inputs are ${digits(secrets.values)}`;
}

interface HistogramsProps {
  comparison: Comparison;
  /** What each bar stands for. */
  seen: string;
  /** What the secret is, such as “the first carry”. */
  meaning: string | undefined;
  asking: boolean;
  shorten: Shorten;
}

export function Histograms(props: HistogramsProps): ReactNode {
  const { comparison, meaning, asking, shorten } = props;
  const seen = shorten(props.seen);
  // `Paragraph` wraps by counting letters, so allow for names made of wide letters.
  const wideness = Math.max(
    ...seen.split(' ').map((word) => emsOf(word) / emsOf('n'.repeat(Math.max(6, word.length)))),
  );
  const { bars, classes, distance, omitted, shown } = comparison;
  const pitch = PLOT_WIDTH / bars.length;
  const most = Math.max(...bars.flatMap(({ chances }) => chances.map(valueOf)));
  const isLabelled = bars.every(({ chances }) =>
    chances.every((chance) => fractionText(chance).length * DIGIT_WIDTH < pitch),
  );
  return (
    <>
      <Paragraph x={LEFT} y={24} width={PLOT_WIDTH / Math.max(1, 0.88 * wideness)} mostLines={3}>
        {seen}
      </Paragraph>
      {BASES.map((base, side) => (
        <g key={base} data-histogram={side}>
          <text x={LEFT} y={base - TALLEST - 50} className="strong" fontSize={22}>
            {asking ? ['one secret', 'another'][side] : titleOf(classes[side ? 1 : 0], shorten)}
          </text>
          {meaning && !asking && (
            <text x={LEFT + PLOT_WIDTH} y={base - TALLEST - 50} textAnchor="end" className="soft">
              {meaning}
            </text>
          )}
          <path className="rule" d={`M${LEFT} ${base}h${PLOT_WIDTH}`} />
          {asking && <Unrevealed x={HISTOGRAMS_WIDTH / 2} y={base - TALLEST / 2} />}
          {!asking &&
            bars.map((bar, at) => {
              const x = LEFT + (at + 0.5) * pitch;
              const chance = bar.chances[side ? 1 : 0];
              const differs = valueOf(bar.chances[0]) !== valueOf(bar.chances[1]);
              return (
                <g key={at}>
                  <g data-chance>
                    <Column
                      x={x}
                      base={base}
                      width={Math.min(84, pitch * 0.72)}
                      height={(TALLEST * valueOf(chance)) / most}
                      hollow={side === 1}
                      tone={differs ? 'tone-accent' : 'tone-ink'}
                      label={isLabelled ? fractionText(chance) : undefined}
                      fontSize={bars.length > 4 ? 18 : 24}
                    />
                  </g>
                  {shown[0]?.moment === 'toggle' ? (
                    <Label x={x} y={base + 16}>
                      {bar.bits[0] ? 'toggles' : 'stays'}
                    </Label>
                  ) : (
                    <Observation bar={bar} x={x} y={base} pitch={pitch} />
                  )}
                </g>
              );
            })}
        </g>
      ))}
      {!asking && (
        <>
          {!isLabelled && (
            <text x={LEFT} y={496} className="soft">
              tallest: {most.toPrecision(2)}
              {omitted > 0 && `; ${counted(omitted, 'bar')} left out`}
            </text>
          )}
          <Verdict x={LEFT} y={518} good={distance.numerator === 0}>
            {distance.numerator === 0
              ? 'the same for both'
              : `they differ: distance ${fractionText(distance)}`}
          </Verdict>
        </>
      )}
    </>
  );
}

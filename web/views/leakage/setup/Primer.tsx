import { line } from 'd3-shape';
import type { ReactNode } from 'react';

const [WIDTH, HEIGHT] = [380, 150];
const LEAK_AT = 205;

function sketch(height: (x: number) => number, from = 4, to = WIDTH - 4): string {
  const xs = Array.from({ length: (to - from) / 2 + 1 }, (_, step) => from + 2 * step);
  return line().digits(1)(xs.map((x) => [x, height(x)])) ?? '';
}

const bump = (x: number, centre: number, spread: number): number =>
  Math.exp(-(((x - centre) / spread) ** 2));
const ripple = (x: number, seed: number): number =>
  Math.sin(x * 0.31 + seed * 2.4) * Math.sin(x * 0.117 + seed) +
  0.5 * Math.sin(x * 0.71 + 5 * seed);

function trace(base: number, seed: number, leak: number): string {
  const clock = (x: number): number => bump((x + 5) % 60, 30, 8);
  return sketch(
    (x) => base - 26 * clock(x) - leak * bump(x, LEAK_AT, 8) + 2.5 * ripple(x, seed),
    74,
  );
}

const STEPS = [
  {
    title: 'Record two classes',
    text: 'Measure the power many times: with one fixed input, and with random ones, in random order.',
    drawing: (
      <>
        {[1, 2, 3].map((seed) => (
          <g key={seed}>
            <path className="curve tone-fixed" d={trace(64, seed, 26)} />
            <path className="curve tone-random" d={trace(134, seed + 3, 9 * seed - 20)} />
          </g>
        ))}
        <path className="cursor" d={`M${LEAK_AT},2V${HEIGHT - 2}`} />
        <text className="toned strong tone-fixed" y={60}>
          fixed
        </text>
        <text className="toned strong tone-random" y={130}>
          random
        </text>
      </>
    ),
  },
  {
    title: 'Compare them at each sample',
    text: 'Welch’s t is the gap between their means, in standard errors. Higher orders compare spread and skew.',
    drawing: (
      <>
        <path className="curve bars tone-random" d={sketch((x) => 142 - 80 * bump(x, 150, 62))} />
        <path className="curve bars tone-fixed" d={sketch((x) => 142 - 104 * bump(x, 236, 46))} />
        <path className="axis" d="M150,62V20M236,38V20M150,26H236" />
        <text x={193} y={12} textAnchor="middle">
          gap
        </text>
        <text className="toned strong tone-random" x={96} y={84} textAnchor="end">
          random
        </text>
        <text className="toned strong tone-fixed" x={282} y={84}>
          fixed
        </text>
      </>
    ),
  },
  {
    title: 'Look beyond ±4.5',
    text: 'Chance seldom gets that far. A spike that both halves of the traces repeat points to leakage.',
    drawing: (
      <>
        <rect className="band" x={48} y={84} width={WIDTH - 52} height={56} />
        <path
          className="curve tone-ink"
          d={sketch(
            (x) => 112 + 10 * ripple(x, 1) * (1 - bump(x, LEAK_AT, 16)) - 100 * bump(x, LEAK_AT, 8),
            48,
          )}
        />
        <path
          className="curve heavy tone-accent"
          d={sketch((x) => 112 - 100 * bump(x, LEAK_AT, 8), LEAK_AT - 9, LEAK_AT + 9)}
        />
        <text className="toned strong tone-accent" x={LEAK_AT + 14} y={24}>
          leakage
        </text>
        <text className="soft" x={42} y={84} textAnchor="end">
          +4.5
        </text>
        <text className="soft" x={42} y={138} textAnchor="end">
          −4.5
        </text>
      </>
    ),
  },
];

/** How the test works, in three sketches. They are drawings, and hold no data. */
export function Primer(): ReactNode {
  return (
    <ol className="primer" aria-label="How the test works, in sketches">
      {STEPS.map(({ title, text, drawing }, index) => (
        <li key={title}>
          <h2>
            <span className="step">{index + 1}</span> {title}
          </h2>
          <div className="figure">
            <svg
              className="plot"
              viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
              fontSize={18}
              aria-hidden="true"
            >
              {drawing}
              {index === 2 && (
                <text className="soft" x={WIDTH - 4} y={70} textAnchor="end">
                  a sketch
                </text>
              )}
            </svg>
          </div>
          <p className="soft">{text}</p>
        </li>
      ))}
    </ol>
  );
}

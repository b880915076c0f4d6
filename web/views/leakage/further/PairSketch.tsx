import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { CLASS_NAMES } from '../../../core/statistics/captions.ts';
import { Figure } from '../../../ui/Figure.tsx';
import { PlotBox } from '../../../ui/plots/PlotBox.tsx';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const DOTS = 220;
/** Evenly spread over a normal distribution, in standard deviations. */
const CLOUD = range(DOTS).map((dot) => {
  const radius = Math.sqrt(-2 * Math.log(1 - (dot + 0.5) / DOTS));
  return [radius * Math.cos(dot * GOLDEN_ANGLE), radius * Math.sin(dot * GOLDEN_ANGLE)] as const;
});
const PANELS = [
  { correlation: 0.85, title: 'Fixed input', finding: 'They rise together.' },
  { correlation: 0, title: 'Random inputs', finding: 'They are unrelated.' },
];

/** Why two shares leak together, although neither leaks alone. */
export function PairSketch(): ReactNode {
  return (
    <>
      <PlotBox minHeight={230}>
        {({ width, height, labelSize }) => {
          const margin = 2 * labelSize;
          const side = Math.min(width / 2 - margin - 8, height - 2.8 * margin);
          const [top, unit] = [(height - side) / 2, side / 7];
          return (
            <Figure
              name="Why pairs leak"
              caption="A sketch, not data. Each dot is one trace."
              description="Two clouds of traces, with one sample across and another up. With a fixed input the cloud is a diagonal stripe, and with random inputs it is round."
              {...{ width, height }}
            >
              <g className="plot" fontSize={labelSize}>
                {PANELS.map(({ correlation, title, finding }, panel) => (
                  <g
                    key={title}
                    transform={`translate(${(panel + 0.5) * (width / 2) + margin / 2} ${top + side / 2})`}
                  >
                    <rect
                      className="plot-area"
                      x={-side / 2}
                      y={-side / 2}
                      width={side}
                      height={side}
                    />
                    {CLOUD.map(([x, y], dot) => (
                      <circle
                        key={dot}
                        className={`sketch-dot tone-${CLASS_NAMES[panel]}`}
                        cx={unit * x}
                        cy={-unit * (correlation * x + Math.sqrt(1 - correlation ** 2) * y)}
                        r={Math.max(1.5, side / 110)}
                      />
                    ))}
                    <text className="strong" y={-side / 2 - 2.2 * labelSize} textAnchor="middle">
                      {title}
                    </text>
                    <text y={-side / 2 - 0.9 * labelSize} textAnchor="middle">
                      {finding}
                    </text>
                    <text className="soft" y={side / 2 + labelSize} textAnchor="middle">
                      Sample of share 0
                    </text>
                    <text
                      className="soft"
                      transform="rotate(-90)"
                      y={-side / 2 - labelSize}
                      textAnchor="middle"
                    >
                      Sample of share 1
                    </text>
                  </g>
                ))}
              </g>
            </Figure>
          );
        }}
      </PlotBox>
      <p className="sketch-text">
        Masking splits a secret into two random shares, which the device may handle at different
        times. In this sketch, each dot is a trace. Either sample alone is spread alike in both
        classes, so its t-test sees nothing. The test of pairs multiplies the two, and compares that
        product between the classes.
      </p>
    </>
  );
}

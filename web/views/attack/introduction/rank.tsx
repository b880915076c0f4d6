/** All 16 guesses' correlations, as traces are added. */
import { format } from 'd3-format';
import {
  DIGIT_BITS,
  digitText,
  GUESSES,
  ranking,
  trueDigit,
} from '../../../core/attack/introduction/digit.ts';
import { formatNumber } from '../../../core/text/numbers.ts';
import type { Slide } from '../../../ui/deck/PlotSlide.tsx';
import { Hotspot } from '../../../ui/glyphs.tsx';
import { Chart } from '../../../ui/plots/Chart.tsx';
import { textWidth } from '../../../ui/plots/labels.ts';
import { GuessChoice, RevealButton, testOf } from './stage.tsx';
import type { Stage } from './stage.tsx';

const thousandths = format('.3f');

function headingOf(stage: Stage): string {
  const { traces, reveal } = stage.settings;
  const ranked = ranking(testOf(stage));
  const [first, second] = ranked.map(({ guess, correlation }) => ({
    name: digitText(guess),
    score: thousandths(correlation),
  }));
  const after = `after ${formatNumber(traces)} traces`;
  if (!reveal)
    return `Score all ${GUESSES} guesses. The best ${after} is ${first?.name}, with ${first?.score}; next is ${second?.name}, with ${second?.score}.`;
  const truth = trueDigit(stage.device.key);
  const place = ranked.findIndex(({ guess }) => guess === truth) + 1;
  return place === 1
    ? `The true bits are ${digitText(truth)}, and that guess has the highest correlation ${after}.`
    : `The true bits are ${digitText(truth)}, but that guess is in place ${place} ${after}. It needs more traces to win.`;
}

export function rankSlide(stage: Stage): Slide {
  const { settings, device, set } = stage;
  const { traces, reveal } = settings;
  const test = testOf(stage);
  const scores = test.guesses.map(({ correlation }) => correlation);
  const best = ranking(test)[0]?.guess;
  const truth = reveal ? trueDigit(device.key) : undefined;
  // Two standard errors of a correlation whose true value is 0.
  const chance = 2 / Math.sqrt(traces);
  const most = Math.max(chance, ...scores);
  return {
    heading: headingOf(stage),
    note: `Chance can move any score by about ±${thousandths(chance)} (the grey band, estimated). A wrong guess keeps part of the score, since it predicts some flips correctly.`,
    description: `Correlations: ${scores.map((score, guess) => `${digitText(guess)} has ${thousandths(score)}`).join(', ')}.`,
    readout: `${formatNumber(traces)} traces`,
    controls: (
      <>
        <GuessChoice {...stage} />
        <RevealButton {...stage} />
      </>
    ),
    draw(canvas) {
      const { size, width } = canvas;
      const fits = (GUESSES + 1) * textWidth('−0.000', size) < width;
      const inLine = (GUESSES + 1) * (textWidth('0000', size) + 4) < width;
      return (
        <Chart
          {...{ box: canvas, size }}
          title="Correlation of each guess with the power"
          axis={`Guess at the ${DIGIT_BITS} key bits. Yours is outlined.`}
          columns={[0, GUESSES - 1]}
          labelsOf={(guess) => (inLine ? [digitText(guess)] : Array.from(digitText(guess)))}
          domain={[1.05 * Math.min(-chance, ...scores), 1.35 * most]}
        >
          {({ x, y, pitch, left, right, top, bottom }) => (
            <>
              <rect
                className="band"
                x={left}
                y={y(chance)}
                width={right - left}
                height={y(-chance) - y(chance)}
              />
              {scores.map((score, guess) => {
                const above = y(Math.max(0, score));
                const label = { x: x(guess), textAnchor: 'middle' } as const;
                const mark = guess === truth ? 'true' : guess === best && 'best';
                return (
                  <g key={guess} className={guess === best ? 'tone-accent' : 'tone-ink'}>
                    <rect
                      className={guess === best ? 'solid' : 'part'}
                      {...{ x: x(guess - 0.33), width: 0.66 * pitch }}
                      {...{ y: above, height: Math.abs(y(0) - y(score)) }}
                    />
                    {fits && (
                      <text {...label} y={above - 0.7 * size}>
                        {thousandths(score)}
                      </text>
                    )}
                    {mark && (fits || guess === (truth ?? best)) && (
                      <text
                        className="strong toned"
                        {...label}
                        y={above - (fits ? 1.9 : 0.7) * size}
                      >
                        {mark}
                      </text>
                    )}
                    <Hotspot
                      {...{ x: x(guess - 0.5), y: top, width: pitch, height: bottom - top }}
                      label={`Guess ${digitText(guess)}`}
                      pressed={guess === settings.guess}
                      onPress={() => set({ guess })}
                    />
                  </g>
                );
              })}
            </>
          )}
        </Chart>
      );
    },
  };
}

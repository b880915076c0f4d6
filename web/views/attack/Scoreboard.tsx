import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { titleWithId } from '../../core/designNames.ts';
import { textWidth } from '../../ui/plots/labels.ts';
import type { PlotSize } from '../../ui/plots/PlotBox.tsx';
import type { Design } from '../../core/design.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Hotspot } from '../../ui/glyphs.tsx';
import { axisHeight, axisOverhang, Grid, pathOf, traceAxis, TraceLabels } from './axes.tsx';
import type { Area, TraceAxis } from './axes.tsx';
import type { Conditions } from '../../core/attack/conditions.ts';
import { KEY_BITS, recoveredAt } from '../../core/attack/score.ts';
import type { Trial } from '../../core/attack/trials.ts';
import type { Attempt } from './useAttacks.ts';
import {
  CHANCE,
  captionOf,
  methodName,
  outcomeOf,
  priceOf,
  protectionOf,
  trialName,
} from './captions.ts';

const INSET = 10;
const ROW_PADDING = 6;
const LOWEST_BITS = 90;

interface RowProps extends Attempt {
  area: Area;
  axis: TraceAxis;
  labelSize: number;
}

function Row({ trial, scores, area, axis, labelSize }: RowProps): ReactNode {
  const { left, right, top, bottom } = area;
  const [first, last, recovered] = [scores[0], scores.at(-1), recoveredAt(scores)];
  const y = scaleLinear([LOWEST_BITS, KEY_BITS], [bottom, top + labelSize / 3]).clamp(true);
  const [chanceTop, middle] = [y(CHANCE.bits + CHANCE.reach), (top + bottom) / 2];
  const curve = pathOf(scores, axis.x, ({ correctBits }) => y(correctBits));
  return (
    <g className={recovered ? 'tone-accent' : 'tone-ink'} data-testid={trial.id}>
      <text x={INSET} y={middle - 0.65 * labelSize}>
        {methodName(trial)}
      </text>
      <text className={last ? 'strong toned' : 'soft'} x={INSET} y={middle + 0.65 * labelSize}>
        {outcomeOf(scores)}
      </text>
      <rect
        className="band"
        x={left}
        y={chanceTop}
        width={right - left}
        height={y(CHANCE.bits - CHANCE.reach) - chanceTop}
      />
      <Grid {...{ area, axis, y }} levels={[CHANCE.bits, KEY_BITS]} />
      {first && last && (
        <>
          <path
            className="gain"
            d={`${curve}L${axis.x(last.traces)},${y(CHANCE.bits)}H${axis.x(first.traces)}z`}
          />
          <path className="curve heavy" d={curve} />
          <circle
            className="solid"
            cx={axis.x(recovered ?? last.traces)}
            cy={y(last.correctBits)}
            r={5}
          />
        </>
      )}
    </g>
  );
}

function DesignHeading({
  design,
  y,
  ...size
}: PlotSize & { design: Design; y: number }): ReactNode {
  const { title, id } = design;
  const price = priceOf(design);
  const fits = (texts: string[]): boolean =>
    textWidth(texts.join(' '), size.labelSize) + 2 * INSET < size.width;
  // The id, and then the price, give way to the title.
  const [name, aside] = [
    [titleWithId({ title, id }), price],
    [title, price],
    [titleWithId({ title, id })],
  ].find(fits) ?? [title];
  return (
    <g transform={`translate(0 ${y})`}>
      <text className="strong" x={INSET}>
        {name}
      </text>
      <text className="soft" x={size.width - 4} textAnchor="end">
        {aside}
      </text>
    </g>
  );
}

function describe({ trial, scores }: Attempt): string {
  const history = scores.map(
    ({ correctBits, traces }) => `${correctBits} at ${formatNumber(traces)}`,
  );
  const design = `${protectionOf(trial.design)}; ${priceOf(trial.design)}`;
  return `${trialName(trial)} (${design}): ${history.join('; ') || 'no guess yet'}.`;
}

interface ScoreboardProps extends PlotSize {
  attempts: readonly Attempt[];
  conditions: Conditions;
  selected: Trial;
  onSelect: (trial: Trial) => void;
}

/** Every attack's correct bits against traces, under the design that it attacks and its price. */
export function Scoreboard(props: ScoreboardProps): ReactNode {
  const { attempts, conditions, selected, onSelect, width, height, labelSize } = props;
  const { budget } = conditions;
  const designs = [...new Set(attempts.map(({ trial }) => trial.design))];
  const [titleHeight, headingHeight] = [labelSize + 14, labelSize + 12];
  const rowsHeight = height - titleHeight - designs.length * headingHeight - axisHeight(labelSize);
  const rowHeight = (rowsHeight + ROW_PADDING) / attempts.length;
  const plots = {
    left: textWidth(`Whole key at ${formatNumber(budget)} 256`, labelSize) + 2 * INSET + 12,
    right: width - axisOverhang(budget, labelSize),
    top: titleHeight,
    bottom: height - axisHeight(labelSize),
  };
  const axis = traceAxis(plots, budget, labelSize);

  return (
    <Figure
      name="Correct key bits"
      caption={captionOf(
        'Correct key bits against traces, with each design’s size and speed',
        conditions,
      )}
      description={`Correct key bits, of ${KEY_BITS}, by simulated traces. ${attempts.map(describe).join(' ')}`}
      width={width}
      height={height}
    >
      <g className="plot attack-plot" fontSize={labelSize}>
        <text className="strong" x={plots.right} y={titleHeight / 2 + 2} textAnchor="end">
          Correct key bits
        </text>
        <text className="soft" x={INSET} y={titleHeight / 2 + 2}>
          Choose an attack
        </text>
        {attempts.map((attempt, row) => {
          const { trial } = attempt;
          const headings = designs.indexOf(trial.design) + 1;
          const top = titleHeight + headings * headingHeight + row * rowHeight;
          const box = { x: 2, y: top + 1, width: width - 4, height: rowHeight - 2 };
          const area = { ...plots, top: top + ROW_PADDING, bottom: top + rowHeight - ROW_PADDING };
          return (
            <g key={trial.id}>
              {attempts[row - 1]?.trial.design !== trial.design && (
                <>
                  <path className="divider" d={`M0,${top - headingHeight + 3}H${width}`} />
                  <DesignHeading
                    {...{ width, height, labelSize }}
                    design={trial.design}
                    y={top - headingHeight / 2 + 2}
                  />
                </>
              )}
              {trial === selected && <rect className="chosen" {...box} rx={7} />}
              <Row {...{ area, axis, labelSize }} {...attempt} />
              <Hotspot
                {...box}
                label={trialName(trial)}
                pressed={trial === selected}
                onPress={() => onSelect(trial)}
              />
            </g>
          );
        })}
        <TraceLabels {...{ axis, labelSize }} area={plots} />
        <g transform={`translate(${INSET} ${plots.bottom + 1.5 * labelSize + 11})`}>
          <rect className="band" y={-7} width={22} height={14} />
          <text className="soft" x={28}>
            what blind guessing gives
          </text>
        </g>
      </g>
    </Figure>
  );
}

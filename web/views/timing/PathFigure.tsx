/** One path, drawn to the scale of its delays, over one cycle of the clock. */
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { PathElement } from '../../core/figures/measured/types.ts';
import { SlideFigure } from '../../ui/deck/slide.tsx';
import { useMediaQuery } from '../../ui/display.ts';
import { Label } from '../../ui/glyphs.tsx';
import { clockOrigin, gap, nanoseconds, rateOf, registerInWords } from './captions.ts';
import { departureTimes } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import { delaySplit, PERIOD_SHARES } from './pathFrames.ts';
import type { PathFrame } from './pathFrames.ts';

const HEIGHT = 520;
const LEFT = 30;
const Y = { names: 20, path: 172, delay: 262, high: 350, low: 404, period: 436, legend: 498 };
const REGISTER = { height: 130, leastWidth: 16 };
const NARROWEST_MARKED = 20;

type Scale = (ns: number) => number;

/** A horizontal measure, with a tick at each end. */
function Span({ from, to, y }: { from: number; to: number; y: number }): ReactNode {
  return <path className="wire" d={`M${from} ${y - 8}v16m0 -8H${to}m0 -8v16`} />;
}

interface LogicProps {
  x: number;
  y: number;
  width: number;
  height: number;
  kind: PathElement['kind'];
}

/** An addition is tall and marked, and other logic is short. */
function Logic({ x, y, width, height, kind }: LogicProps): ReactNode {
  const tall = kind === 'carry' ? height : 0.55 * height;
  return (
    <>
      <rect
        className={width < 6 ? 'solid' : 'part'}
        {...{ x, width }}
        y={y - tall / 2}
        height={tall}
        rx={Math.min(4, width / 3)}
      />
      {kind === 'carry' && width >= NARROWEST_MARKED && (
        <Label x={x + width / 2} y={y} className="strong" fontSize={Math.min(32, height)}>
          +
        </Label>
      )}
    </>
  );
}

function Path({ domain, x, nowNs }: { domain: ClockDomain; x: Scale; nowNs: number }): ReactNode {
  const { path, pathNs } = domain;
  const ends = departureTimes(path);
  return (
    <>
      <path className="wire tone-ink" d={`M${x(0)} ${Y.path}H${x(pathNs)}`} />
      <path className="wire travelled tone-block" d={`M${x(0)} ${Y.path}H${x(nowNs)}`} />
      {path.map(({ kind, logicNs }, place) => {
        const end = ends[place] ?? 0;
        const box = { x: x(end - logicNs), width: x(end) - x(end - logicNs) };
        if (kind === 'launch' || kind === 'capture') return null;
        return (
          <g key={place} className={end <= nowNs ? 'tone-block' : 'tone-ink'} data-element={kind}>
            <Logic {...box} y={Y.path} height={84} kind={kind} />
          </g>
        );
      })}
    </>
  );
}

function Legend({ hasAdditions }: { hasAdditions: boolean }): ReactNode {
  const keys = [
    ['the value', <circle key="mark" className="solid tone-block" cx={11} r={10} />],
    ['wire', <path key="mark" className="wire" d="M0 0h22" />],
    ['gates', <Logic key="mark" x={8} y={0} width={10} height={30} kind="lut" />],
    ['addition', <Logic key="mark" x={0} y={0} width={22} height={28} kind="carry" />],
  ] as const;
  return keys.slice(0, hasAdditions ? 4 : 3).map(([label, mark], place) => (
    <g key={label} transform={`translate(${LEFT + ([0, 140, 236, 342][place] ?? 0)} ${Y.legend})`}>
      {mark}
      <text x={30} className="soft">
        {label}
      </text>
    </g>
  ));
}

function outcomeOf(slackNs: number): string {
  if (slackNs === 0) return 'just in time';
  return slackNs < 0 ? `${gap(-slackNs)} late` : `${gap(slackNs)} to spare`;
}

export function PathFigure({
  domain,
  frame,
}: {
  domain: ClockDomain;
  frame: PathFrame;
}): ReactNode {
  const narrow = useMediaQuery('(width < 740px) and (orientation: portrait)');
  const width = narrow ? 520 : 1240;
  const large = narrow ? 20 : 24;
  const { design, path, pathNs } = domain;
  const { periodNs, nowNs, slackNs, heading } = frame;
  const x = scaleLinear([0, PERIOD_SHARES[1] * pathNs], [LEFT, width - 24]);
  const [edge, end] = [x(periodNs), x(pathNs)];
  const [from, to] = [path[0], path.at(-1)].map((element) =>
    registerInWords(design, element?.signal),
  );
  const parts = delaySplit(domain);
  const period = `one cycle at ${rateOf(periodNs)}: ${nanoseconds(periodNs)}`;
  const isLate = slackNs !== undefined && slackNs < 0;
  const launchWidth = Math.max(REGISTER.leastWidth, x(path[0]?.logicNs ?? 0) - LEFT);
  const registerTop = Y.path - REGISTER.height / 2;
  const outcome =
    slackNs === undefined
      ? ''
      : ` It takes ${parts}, and is there ${slackNs > 0 ? 'with ' : ''}${outcomeOf(slackNs)}.`;
  return (
    <SlideFigure
      name="One path"
      heading={heading}
      source={`The slowest path of “${design.title}”, ${clockOrigin(domain)}-85F.`}
      description={`The path runs from the ${from} to the ${to}, under ${period}.${outcome}`}
      width={width}
      height={HEIGHT}
      box={{}}
    >
      <text x={LEFT} y={Y.names + 32} className="soft">
        from register
      </text>
      <text x={LEFT} y={Y.names + 60} className="strong" fontSize={large}>
        {from}
      </text>
      <g transform={`translate(${end + REGISTER.leastWidth} 0)`} textAnchor="end">
        <text y={Y.names + (narrow ? -8 : 32)} className="soft">
          to register
        </text>
        <text y={Y.names + (narrow ? 18 : 60)} className="strong" fontSize={large}>
          {to}
        </text>
      </g>
      {isLate && (
        <rect
          className="missed"
          x={edge}
          y={registerTop}
          width={end - edge}
          height={REGISTER.height}
        />
      )}
      <Path domain={domain} x={x} nowNs={nowNs} />
      <rect
        className="solid"
        x={LEFT}
        y={registerTop}
        width={launchWidth}
        height={REGISTER.height}
        rx={3}
      />
      <rect
        className={isLate ? 'solid tone-accent' : 'solid'}
        x={end}
        y={registerTop}
        width={REGISTER.leastWidth}
        height={REGISTER.height}
        rx={3}
      />

      <path
        className="wire tone-ink"
        d={`M4 ${Y.low}H${LEFT}V${Y.high}H${x(periodNs / 2)}V${Y.low}H${edge}V${Y.high}${
          x(1.5 * periodNs) < width - 4 ? `H${x(1.5 * periodNs)}V${Y.low}` : ''
        }${x(2 * periodNs) < width - 4 ? `H${x(2 * periodNs)}V${Y.high}` : ''}H${width - 4}`}
      />
      <text x={LEFT + 12} y={(Y.high + Y.low) / 2} className="strong" fontSize={large}>
        clock
      </text>
      <path
        className="edge"
        d={`M${LEFT} ${registerTop}V${Y.high}M${edge} ${registerTop}V${Y.delay}`}
      />
      <path className="edge" d={`M${edge} ${Y.delay + 72}V${Y.high}`} />
      <text x={edge - 10} y={(Y.high + Y.low) / 2} textAnchor="end" className="soft">
        next edge
      </text>
      <Span from={LEFT} to={edge} y={Y.period - 10} />
      <text x={LEFT + 12} y={Y.period + 16} fontSize={large} data-testid="period">
        {period}
      </text>

      {slackNs === undefined ? (
        <path className="edge" d={`M${edge} ${Y.delay}v72`} />
      ) : (
        <>
          <Span from={LEFT} to={end} y={Y.delay} />
          <text x={LEFT + 12} y={Y.delay + 26} fontSize={large} data-testid="delay">
            the path: {nanoseconds(pathNs)}
          </text>
          <text x={LEFT + 12} y={Y.delay + 54} className="soft">
            {parts}
          </text>
          <g className={isLate ? 'tone-accent' : 'tone-ink'}>
            {slackNs !== 0 && <Span from={end} to={edge} y={Y.delay} />}
            <text
              x={Math.min(width - 4, Math.max(edge, end + REGISTER.leastWidth))}
              y={Y.delay + 26}
              textAnchor="end"
              className="toned strong"
              fontSize={large}
              data-testid="slack"
            >
              {outcomeOf(slackNs)}
            </text>
          </g>
        </>
      )}
      <circle
        className="solid value tone-block"
        cy={Y.path}
        r={15}
        style={{ transform: `translateX(${Math.max(x(nowNs), LEFT + launchWidth)}px)` }}
      />
      <Legend hasAdditions={path.some(({ kind }) => kind === 'carry')} />
    </SlideFigure>
  );
}

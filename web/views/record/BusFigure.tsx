import { scaleBand, scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { BUS_COST } from '../../core/figures/busCost.ts';
import { AEAD_CORES } from '../../core/figures/published/serrano.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Hotspot, Label } from '../../ui/glyphs.tsx';
import { counted } from '../../core/text/numbers.ts';
import { range } from '../../core/range.ts';

const SIZE = { width: 1240, height: 564 };
const PLOT = { left: 56, right: 1230, top: 44, bottom: 500 };
const KEY = { x: PLOT.left + 20, y: 66, pitch: 30 };

const { standalone, byLatency } = BUS_COST;
const [PAPER] = AEAD_CORES;
const x = scaleBand(range(byLatency.length), [PLOT.left, PLOT.right]).padding(0.2);
const y = scaleLinear([0, Math.max(...byLatency)], [PLOT.bottom, PLOT.top]).nice();

export function busSentence(latency: number): string {
  const added = (byLatency[latency] ?? 0) - standalone;
  const core = `the circuit’s own ${standalone} cycles a byte`;
  return added === 0
    ? `A processor feeds the circuit over a bus. If it never pauses, the bus adds nothing to ${core}.`
    : `If the processor pauses for ${counted(latency, 'cycle')} before each request, the bus adds ${added} to ${core}.`;
}

interface BusFigureProps {
  latency: number;
  /** The user's record at this latency, once it has been simulated. */
  record: { bytes: number; cycles: number } | undefined;
  onLatency: (latency: number) => void;
}

function Bar({ latency, chosen }: { latency: number; chosen: boolean }): ReactNode {
  const across = { x: x(latency) ?? 0, width: x.bandwidth() };
  const top = y(byLatency[latency] ?? 0);
  return (
    <>
      <rect
        className="solid tone-block"
        {...across}
        y={y(standalone)}
        height={y(0) - y(standalone)}
      />
      <rect
        className={`cell marked ${chosen ? 'tone-accent' : 'tone-idle'}`}
        {...across}
        y={top}
        height={y(standalone) - top}
      />
      {(latency % 4 === 0 || chosen) && (
        <Label
          className={chosen ? 'strong' : 'soft'}
          x={across.x + across.width / 2}
          y={PLOT.bottom + 18}
        >
          {latency}
        </Label>
      )}
    </>
  );
}

/** Cycles per byte on long messages, as the processor slows down. */
export function BusFigure({ latency, record, onLatency }: BusFigureProps): ReactNode {
  const total = byLatency[latency] ?? 0;
  const paperY = y(Number(PAPER?.system));
  const own = record
    ? `Your record, with its set-up and tag: ${counted(record.cycles, 'cycle')} for ${counted(record.bytes, 'byte')}`
    : 'Your record is being simulated…';
  const published = `Published by Serrano et al.: ${PAPER?.system} with a RISC-V processor, ${PAPER?.standalone} without`;
  return (
    <Figure
      wide
      name="Bus cost"
      centreX={x(latency)}
      caption="The ChaCha20-Poly1305 circuit’s cycles per byte on long messages, simulated. The dashed line is published."
      description={`${busSentence(latency)} ${own}. ${published}.`}
      {...SIZE}
    >
      <text className="strong" y={16}>
        Cycles per byte, on long messages
      </text>
      {y.ticks(4).map((tick) => (
        <g key={tick}>
          <path
            className="group"
            d={`M${PLOT.left - 6} ${y(tick)}H${y(tick) > paperY ? PLOT.right : PLOT.left}`}
          />
          <Label className="soft" x={PLOT.left - 14} y={y(tick)} textAnchor="end">
            {tick}
          </Label>
        </g>
      ))}
      <g className="instant record-circuit">
        {byLatency.map((_, cycles) => (
          <Bar key={cycles} latency={cycles} chosen={cycles === latency} />
        ))}
      </g>
      <path className="boundary" d={`M${PLOT.left} ${paperY}H${PLOT.right}`} />
      <text x={KEY.x} y={paperY - 15}>
        {published}
      </text>
      <Label x={(PLOT.left + PLOT.right) / 2} y={PLOT.bottom + 46}>
        Bus latency: the cycles that the processor pauses before each request. Four bytes take two
        requests, a write and a read.
      </Label>

      <rect className="cell marked tone-accent" x={KEY.x} y={KEY.y - 9} width={18} height={18} />
      <text x={KEY.x + 28} y={KEY.y}>
        The bus adds <tspan className="strong">{total - standalone}</tspan>, which makes{' '}
        <tspan className="strong">{total}</tspan>
      </text>
      <rect
        className="solid tone-block"
        x={KEY.x}
        y={KEY.y + KEY.pitch - 9}
        width={18}
        height={18}
      />
      <text x={KEY.x + 28} y={KEY.y + KEY.pitch}>
        The circuit alone takes <tspan className="strong">{standalone}</tspan>, limited by Poly1305
      </text>
      <text x={KEY.x + 28} y={KEY.y + 2 * KEY.pitch} data-testid="record-cycles">
        {own}
      </text>
      {byLatency.map((cycles, place) => (
        <Hotspot
          key={place}
          label={`A latency of ${counted(place, 'cycle')}`}
          x={x(place) ?? 0}
          y={y(cycles)}
          width={x.bandwidth()}
          height={y(0) - y(cycles)}
          onPress={() => onLatency(place)}
        />
      ))}
    </Figure>
  );
}

import type { ReactNode } from 'react';
import type { Gadget } from '../../../../build/gadgets/gadgets.js';
import { Hotspot, Label, RegisterBar, shareTone, Wire } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { wireAt, wireName } from '../circuit.ts';
import { NAME_SIZE } from './layout.ts';
import type { Layout, Placed } from './layout.ts';
import { centredBox, Lane } from './parts.tsx';
import { Names, Sign } from './typesetting.tsx';

const TOKEN_HEIGHT = 30;

const toneOf = (share: number | undefined): Tone =>
  share === undefined ? 'tone-ink' : shareTone(share);

function Warning({ x, y }: { x: number; y: number }): ReactNode {
  return <path className="solid tone-accent" d={`M${x} ${y - 5}l7 10h-14z`} />;
}

function TokenShape({ token, tone }: { token: Placed; tone: Tone }): ReactNode {
  const { x, y, width } = token;
  if (token.kind === 'register')
    return <RegisterBar {...centredBox(x, y, 9, TOKEN_HEIGHT + 4)} tone={tone} />;
  if (token.kind === 'sign') return <Sign sign={token.sign} x={x} y={y} tone={tone} />;
  return (
    <g className={tone}>
      <rect className="chip" {...centredBox(x, y, width - 2, TOKEN_HEIGHT)} rx={6} />
      <Names names={token.names} x={x} y={y - 3} fontSize={NAME_SIZE} />
    </g>
  );
}

interface ProbedCircuitProps {
  gadget: Gadget;
  layout: Layout;
  probed: Placed | undefined;
  /** The wires whose values the probe learns. */
  observed: ReadonlySet<number>;
  /** Undefined while the answer is hidden. */
  leaking: ReadonlySet<number> | undefined;
  /** Where the probe's lead ends. */
  leadX: number;
  onProbe: (wire: number) => void;
}

export function ProbedCircuit(props: ProbedCircuitProps): ReactNode {
  const { gadget, layout, probed, observed, leaking, leadX, onProbe } = props;
  const legendY = layout.height - 14;
  return (
    <>
      <g className="circuit" transform={`scale(${layout.zoom})`}>
        {layout.lanes.map(({ share, y, height }) => (
          <g key={y}>
            {share === undefined ? (
              <rect className="group" x={1} y={y} width={layout.width - 1} height={height} rx={8} />
            ) : (
              <Lane share={share} x={1} y={y} width={layout.width - 1} height={height} />
            )}
            <Label
              transform={`translate(18 ${y + height / 2}) rotate(-90)`}
              className={`toned strong ${toneOf(share)}`}
            >
              {share === undefined ? 'other' : `share ${share}`}
            </Label>
            <RegisterBar x={layout.barrier} y={y + 6} width={9} height={height - 12} />
          </g>
        ))}
        {layout.leads.map(({ share, points }, at) => (
          <Wire key={at} plain points={points} tone={toneOf(share)} />
        ))}
        {layout.tokens.map((token, at) => {
          const { wire, x, y, width } = token;
          if (wire === undefined) return <TokenShape key={at} token={token} tone="tone-ink" />;
          const leaks = leaking?.has(wire);
          const name = wireName(gadget, wire);
          return (
            <g
              key={at}
              className={observed.has(wire) && token.kind !== 'sign' ? 'observed' : undefined}
              data-leaks={leaks || undefined}
            >
              <TokenShape token={token} tone={toneOf(wireAt(gadget, wire).share)} />
              {leaks && <Warning x={x} y={y + TOKEN_HEIGHT / 2 + 3} />}
              <Hotspot
                label={`Probe ${name}, wire ${wire}${leaks ? ', which leaks' : ''}`}
                pressed={wire === probed?.wire}
                {...centredBox(x, y, width + 2, TOKEN_HEIGHT + 6)}
                onPress={() => onProbe(wire)}
              />
            </g>
          );
        })}
        {probed && (
          <g className="probe tone-accent">
            <rect
              className="ring"
              {...centredBox(probed.x, probed.y, probed.width + 4, TOKEN_HEIGHT + 6)}
              rx={8}
            />
            <Wire
              plain
              points={[
                [probed.x, probed.y - 21],
                [leadX / layout.zoom, probed.y - 21],
              ]}
            />
            <circle className="solid" cx={probed.x} cy={probed.y - 21} r={6} />
          </g>
        )}
      </g>
      <text x={4} y={legendY} className="soft">
        Press a term, gate or register to probe it.
      </text>
      <g className="observed tone-ink">
        <rect className="chip" {...centredBox(396, legendY, 22, 18)} rx={4} />
      </g>
      <text x={414} y={legendY} className="soft">
        seen by the probe
      </text>
      {leaking && (
        <>
          <Warning x={596} y={legendY} />
          <text x={610} y={legendY} className="soft">
            leaking wires: {leaking.size} of {gadget.logic.wires.length}
          </text>
        </>
      )}
    </>
  );
}

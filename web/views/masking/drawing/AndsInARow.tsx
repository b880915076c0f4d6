/** An adder's carries, which wait for each other, above the ANDs of Ascon's S-box, which do not. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { CARRIES } from '../../../hardware/families/prefix/snapshot.ts';
import { AndGate, Label, RegisterBar, Wire } from '../../../ui/glyphs.tsx';
import { WIDTH } from '../scene.ts';

const CHAIN = { x: 14, y: 92, pitch: 39 };
const BOX = { y: 276, width: 96, height: 250 };
const X = { before: 44, gate: 204, register: 316, after: 390, end: 530, text: 590 };
const S_BOX_BITS = 5;
const GATE_PITCH = 45;

function Title({ y, children }: { y: number; children: string }): ReactNode {
  return (
    <text x={4} y={y} className="strong" fontSize={26}>
      {children}
    </text>
  );
}

function Line({ from, to, y }: { from: number; to: number; y: number }): ReactNode {
  return (
    <Wire
      points={[
        [from, y],
        [to, y],
      ]}
    />
  );
}

function Sentences({ x, y, lines }: { x: number; y: number; lines: string[] }): ReactNode {
  return lines.map((line, at) => (
    <text key={line} x={x} y={y + 34 * at} fontSize={22}>
      {line}
    </text>
  ));
}

export function AndsInARow(): ReactNode {
  return (
    <>
      <Title y={24}>ChaCha20: one addition of 32-bit words</Title>
      <Line from={4} to={WIDTH - 4} y={CHAIN.y} />
      {range(CARRIES).map((carry) => {
        const x = CHAIN.x + carry * CHAIN.pitch;
        return (
          <g key={carry}>
            <AndGate x={x} y={CHAIN.y} width={20} height={26} label="" tone="tone-block" />
            <RegisterBar x={x + 26} y={CHAIN.y - 28} width={6} height={56} tone="tone-accent" />
            <Label x={x + 29} y={CHAIN.y + 44} className="soft">
              {carry + 1}
            </Label>
          </g>
        );
      })}
      <Sentences
        x={4}
        y={178}
        lines={[
          `Each carry has ANDs, and needs the carry before it. Masked, that takes ${CARRIES} stages of registers.`,
        ]}
      />

      <path className="rule" d={`M0 212H${WIDTH}`} />
      <Title y={244}>Ascon: one S-box, which mixes five bits</Title>
      {range(S_BOX_BITS).map((bit) => {
        const y = BOX.y + GATE_PITCH * (bit + 0.5);
        return (
          <g key={bit}>
            <Line from={4} to={X.before} y={y} />
            {[-9, 9].map((pin) => (
              <Line key={pin} from={X.before} to={X.gate} y={y + pin} />
            ))}
            <Line from={X.gate} to={X.after} y={y} />
            <Line from={X.after} to={X.end} y={y} />
            <AndGate x={X.gate} y={y} width={62} height={40} tone="tone-block" />
          </g>
        );
      })}
      {/* The second XORs also read the first ones directly. */}
      <Line from={X.before} to={X.after} y={BOX.y + BOX.height - 12} />
      {[X.before, X.after].map((x) => (
        <g key={x}>
          <rect className="part" {...BOX} x={x} rx={6} />
          <Label x={x + BOX.width / 2} y={BOX.y + BOX.height / 2} fontSize={22}>
            XORs
          </Label>
        </g>
      ))}
      <RegisterBar
        {...BOX}
        x={X.register}
        width={8}
        height={GATE_PITCH * S_BOX_BITS}
        tone="tone-accent"
      />
      <Sentences
        x={X.text}
        y={350}
        lines={[
          'No AND needs the result of another.',
          'Masked, one stage of registers serves all five.',
          'A round has 64 S-boxes side by side, and no other ANDs.',
        ]}
      />
    </>
  );
}

/** One gate on two shares, as a circuit. It draws the parts that the gadget has. */
import type { ReactNode } from 'react';
import type { Case } from '../../../core/gadgets/cases.ts';
import {
  AndGate,
  Hotspot,
  Junction,
  Label,
  RegisterBar,
  shareTone,
  Wire,
  Xor,
} from '../../../ui/glyphs.tsx';
import type { Point, Tone } from '../../../ui/glyphs.tsx';
import { findWire, isRegister } from '../circuit.ts';
import { valueIn } from '../smallGadgets.ts';
import { Bit, centredBox, Lane } from './parts.tsx';
import { Names } from './typesetting.tsx';

const X = {
  secret: 60,
  lane: 140,
  share: 240,
  fork: 310,
  gate: 520,
  product: 610,
  refresh: 720,
  register: 820,
  sum: 900,
  output: 990,
  join: 1090,
  result: 1180,
};
const MIDDLE = 246;
/** Distances from the middle. Share 1's lane is the mirror image of share 0's. */
const ROW = { own: 162, cross: 76, pin: 14, inner: 26, outer: 240 };

interface GateCircuitProps {
  shown: Case;
  /** The secrets' own result, such as “x AND y”. */
  operation: string;
  /** Leaves out the outputs' XOR. */
  asking: boolean;
  /** Shows the moment before the random bit has arrived. */
  early?: Case | undefined;
  onFlip: (input: number) => void;
}

function ShareLane({ shown, early, share }: GateCircuitProps & { share: number }): ReactNode {
  const { gadget } = shown;
  const side = share ? 1 : -1;
  const at = (offset: number): number => MIDDLE + side * offset;
  const tone = shareTone(share);
  const [x, y, z] = [`x${share}`, `y${share}`, `z${share}`];
  const [own, cross] = [`${x} ${y}`, `${x} y${1 - share}`];
  const value = (name: string): boolean | undefined => valueIn(early ?? shown, name);
  const [isAnd, hasCross, hasRandom] = [own, cross, 'r'].map((name) => value(name) !== undefined);
  const isRegistered = hasRandom && isRegister(gadget, findWire(gadget, `t${share}`) ?? 0);
  const [ownY, crossY] = [at(ROW.own), at(ROW.cross)];
  const [xY, yY] = [isAnd ? at(ROW.own + ROW.pin) : ownY, crossY];
  const wire = (points: Point[], colour: Tone = tone): ReactNode => (
    <Wire plain points={points} tone={colour} />
  );
  const product = (name: string, row: number): ReactNode => (
    <>
      <AndGate x={X.gate} y={row} />
      <Bit x={X.product + 20} y={row} size={30} value={value(name)} name={name} />
      <Names names={name.split(' ')} x={X.product + 20} y={row - 34} />
    </>
  );
  return (
    <>
      {wire([
        [X.share, xY],
        [X.gate + 28, xY],
      ])}
      {isAnd
        ? wire([
            [X.share, yY],
            [X.fork, yY],
            [X.fork, at(ROW.own - ROW.pin)],
            [X.gate, at(ROW.own - ROW.pin)],
          ])
        : wire([
            [X.share, yY],
            [X.gate + 28, yY],
            [X.gate + 28, ownY],
          ])}
      {wire(
        [
          [X.gate + 28, ownY],
          [X.output, ownY],
        ],
        early ? 'tone-accent' : tone,
      )}
      {hasCross && (
        <>
          {wire([
            [X.gate - 50, xY],
            [X.gate - 50, at(ROW.cross + ROW.pin)],
            [X.gate, at(ROW.cross + ROW.pin)],
          ])}
          <Junction x={X.gate - 50} y={xY} tone={tone} />
          {wire([
            [X.fork, yY],
            [X.gate - 60, at(ROW.pin - ROW.cross)],
            [X.gate, at(ROW.pin - ROW.cross)],
          ])}
          <Junction x={X.fork} y={yY} tone={tone} />
          {wire(
            [
              [X.gate + 28, crossY],
              [X.sum, crossY],
              [X.sum, ownY],
            ],
            early ? 'tone-accent' : 'tone-ink',
          )}
          <Xor x={X.sum} y={ownY} radius={17} />
        </>
      )}
      {hasRandom && (
        <>
          <Wire
            points={[
              [X.refresh, at(18)],
              [X.refresh, at(ROW.cross - 17)],
            ]}
            tone={early ? 'tone-idle' : 'tone-ink'}
          />
          <Xor x={X.refresh} y={crossY} radius={17} />
        </>
      )}
      {isRegistered && (
        <>
          <RegisterBar {...centredBox(X.register, crossY, 14, 60)} />
          <Label x={X.register} y={at(ROW.cross + 46)} className="strong">
            register
          </Label>
        </>
      )}
      {isAnd ? product(own, ownY) : <Xor x={X.gate + 28} y={ownY} radius={22} />}
      {hasCross && product(cross, crossY)}
      {(
        [
          [x, xY],
          [y, yY],
        ] as const
      ).map(([name, row]) => (
        <g key={name}>
          <Names names={[name]} x={X.share - 50} y={row - 2} fontSize={28} />
          <Bit x={X.share} y={row} size={46} value={value(name)} tone={tone} name={name} />
        </g>
      ))}
      <Wire
        points={[
          [X.output, ownY],
          [X.join, ownY],
          [X.join, at(18)],
        ]}
        tone={tone}
      />
      <Bit
        x={X.output}
        y={ownY}
        size={46}
        value={value(z)}
        tone={early ? 'tone-accent' : tone}
        name={z}
      />
      <Names names={[z]} x={X.output} y={at(ROW.own + 46) - 4} fontSize={28} />
    </>
  );
}

export function GateCircuit(props: GateCircuitProps): ReactNode {
  const { shown, operation, asking, early, onFlip } = props;
  const random = valueIn(shown, 'r');
  const [result, expected] = [shown.outputs[0], shown.expected[0]];
  const settled = !asking && !early;
  return (
    <>
      {[0, 1].map((share) => (
        <g key={share}>
          <Lane
            share={share}
            x={X.lane}
            y={share ? MIDDLE + ROW.inner : MIDDLE - ROW.outer}
            width={X.output + 50 - X.lane}
            height={ROW.outer - ROW.inner}
          />
          <text
            x={X.lane + 12}
            y={MIDDLE + (share ? 1 : -1) * (ROW.outer - 18)}
            className={`toned strong ${shareTone(share)}`}
          >
            share {share}
          </text>
        </g>
      ))}
      {[0, 1].map((share) => (
        <ShareLane key={share} {...props} share={share} />
      ))}
      <Label x={X.secret} y={MIDDLE - 120} className="soft">
        secrets
      </Label>
      {['x', 'y'].map((name, input) => {
        const y = MIDDLE - 44 + input * 120;
        return (
          <g key={name}>
            <Names names={[name]} x={X.secret} y={y - 46} fontSize={28} />
            <Bit x={X.secret} y={y} size={52} value={shown.inputs[input]} name={name} />
            <Hotspot
              label={`Flip ${name}`}
              {...centredBox(X.secret, y, 60)}
              onPress={() => onFlip(input)}
            />
          </g>
        );
      })}
      {random !== undefined && (
        <>
          <Bit x={X.refresh} y={MIDDLE} value={early ? undefined : random} name="r" />
          <text
            x={X.refresh + 28}
            y={MIDDLE}
            className={early ? 'strong toned tone-accent' : 'strong'}
          >
            {early ? 'r has not arrived yet' : 'r, a fresh random bit'}
          </text>
        </>
      )}
      <Xor x={X.join} y={MIDDLE} radius={18} />
      <Wire
        points={[
          [X.join + 18, MIDDLE],
          [X.result - 26, MIDDLE],
        ]}
      />
      <Label x={X.result} y={MIDDLE - 50} className="soft">
        result
      </Label>
      <Bit
        x={X.result}
        y={MIDDLE}
        size={52}
        value={settled ? result : undefined}
        tone={result === expected ? 'tone-ink' : 'tone-accent'}
        name="z"
      />
      <Label x={X.result} y={MIDDLE + 50} className="soft">
        {operation}
      </Label>
      <Label x={X.result} y={MIDDLE + 74} className="soft">
        is {Number(expected)}
      </Label>
    </>
  );
}

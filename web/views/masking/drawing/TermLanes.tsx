/** A threshold gadget in three lanes: input shares, equations, registers and output shares. */
import type { ReactNode } from 'react';
import type { Evaluation, Gadget } from '../../../../build/gadgets/gadgets.js';
import { Hotspot, Label, lit, RegisterBar, shareTone, Wire, Xor } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { wireAt, wireName } from '../circuit.ts';
import type { Term } from '../circuit.ts';
import { Bit, centredBox, Lane } from './parts.tsx';
import { Names, Sign } from './typesetting.tsx';

/** The function that computes one output share. */
export interface Component {
  name: string;
  output: number;
  share: number;
  wire: number;
  terms: Term[];
  reads: number[];
  /** The index of the share that it does not read, of any input. */
  untouched: number | undefined;
}

const LANES = { left: 92, right: 1128, top: 32, pitch: 168, height: 160 };
const X = {
  secret: 42,
  name: 150,
  input: 186,
  held: 214,
  logic: 318,
  register: 1046,
  output: 1094,
};
const LOGIC_WIDTH = 712;
const TERM = { first: 92, pitch: 72 };
const RESULT_X = 1196;

const laneMiddle = (share: number): number => LANES.top + share * LANES.pitch + LANES.height / 2;
const inputY = (share: number, input: number): number => laneMiddle(share) + (input - 1) * 50;

interface EquationProps {
  gadget: Gadget;
  component: Component;
  y: number;
  values: readonly boolean[];
  progress: number;
  active: boolean;
  blank: boolean;
  /** There is room for a row of running sums. */
  tall: boolean;
}

/** Each term, with its value beneath it. */
function Equation(props: EquationProps): ReactNode {
  const { gadget, component, values, progress, active, blank, tall } = props;
  const y = tall ? props.y - 20 : props.y;
  const height = tall ? 112 : 72;
  const { name, share, terms } = component;
  const tone = lit(active, shareTone(share));
  const pitch = terms.length > 3 ? TERM.pitch : 1.5 * TERM.pitch;
  const className = active ? undefined : 'soft';
  return (
    <g className={active ? tone : `${tone} dim`} data-equation={name}>
      <rect className="logic" x={X.logic} y={y - 36} width={LOGIC_WIDTH} height={height} rx={8} />
      {tall &&
        ['term', 'so far'].map((text, row) => (
          <text key={text} x={X.logic + 10} y={y + 18 + row * 36} className="soft">
            {text}
          </text>
        ))}
      <Names names={[name]} x={X.logic + 24} y={y - 17} className={className} />
      <Sign sign="=" x={X.logic + 50} y={y - 17} />
      {blank && (
        <Label x={X.logic + TERM.first} y={y - 15} className="strong" fontSize={28}>
          ?
        </Label>
      )}
      {!blank &&
        terms.map(({ factors, wire, sum }, at) => {
          const x = X.logic + TERM.first + at * pitch;
          return (
            <g key={wire}>
              {at > 0 && <Sign sign="^" x={x - pitch / 2} y={y - 15} tone={lit(active)} />}
              <Names
                names={factors.map((id) => wireName(gadget, id))}
                x={x}
                y={y - 17}
                fontSize={22}
                className={className}
              />
              <Bit
                x={x}
                y={y + 18}
                size={24}
                value={at < progress ? values[wire] : undefined}
                tone={shareTone(share)}
              />
              {tall && (
                <Bit x={x} y={y + 54} size={24} value={at < progress ? values[sum] : undefined} />
              )}
              {at === progress - 1 && (
                <rect className="ring" {...centredBox(x, props.y, 52, height - 6)} rx={7} />
              )}
            </g>
          );
        })}
    </g>
  );
}

interface TermLanesProps {
  gadget: Gadget;
  components: readonly Component[];
  evaluation: Evaluation;
  nouns: Record<string, string>;
  progress: number;
  latched: boolean;
  selected: Component | undefined;
  asking: boolean;
  onSelect: (name: string) => void;
  onFlip: (input: number) => void;
}

export function TermLanes(props: TermLanesProps): ReactNode {
  const { gadget, components, evaluation, nouns, progress, latched, selected, asking } = props;
  const { inputs, outputs } = gadget;
  const values = evaluation.wires;
  const outputY = (share: number, output: number): number =>
    laneMiddle(share) + (output - (outputs.length - 1) / 2) * 78;
  const isActive = (component: Component): boolean => !selected || component === selected;
  const current = (component: Component): number[] | undefined =>
    latched || selected || progress === 0
      ? undefined
      : (component.terms[progress - 1]?.factors ?? []);
  const links = (asking ? [] : components).flatMap((component) =>
    component.reads.map((wire, at) => ({
      component,
      wire,
      endY:
        outputY(component.share, component.output) + (at - (component.reads.length - 1) / 2) * 10,
      on: isActive(component) && (current(component)?.includes(wire) ?? true),
    })),
  );
  const untouched = asking ? undefined : selected?.untouched;

  return (
    <>
      {[
        [X.secret, 'secret'],
        [X.held + 4, 'registers'],
        [X.logic + LOGIC_WIDTH / 2, 'logic: one function for each output share'],
        [X.register + 4, 'registers'],
        [RESULT_X - 8, 'recombined'],
      ].map(([x, text]) => (
        <Label key={x} x={x} y={12} className="soft">
          {text}
        </Label>
      ))}
      <rect
        className="boundary"
        x={LANES.left - 5}
        y={LANES.top - 5}
        width={LANES.right - LANES.left + 10}
        height={3 * LANES.pitch + 2}
        rx={12}
      />
      {range(3).map((share) => (
        <g key={share}>
          <Lane
            share={share}
            x={LANES.left}
            y={LANES.top + share * LANES.pitch}
            width={LANES.right - LANES.left}
            height={LANES.height}
          />
          <Label
            transform={`translate(${LANES.left + 17} ${laneMiddle(share)}) rotate(-90)`}
            className={`toned strong ${share === untouched ? 'tone-accent' : shareTone(share)}`}
          >
            {share === untouched ? `share ${share}: unread` : `share ${share}`}
          </Label>
          {share === untouched && (
            <rect
              className="ring dashed"
              {...centredBox(X.name + 20, laneMiddle(share), 78, 150)}
              rx={8}
            />
          )}
        </g>
      ))}

      {links
        .toSorted((first, second) => Number(first.on) - Number(second.on))
        .map(({ component, wire, endY, on }) => {
          const share = wireAt(gadget, wire).share ?? 0;
          const startY = inputY(
            share,
            inputs.findIndex(({ shares }) => shares.includes(wire)),
          );
          const bend = (X.held + X.logic) / 2;
          return (
            <path
              key={`${component.name} ${wire}`}
              className={on ? `wire ${shareTone(share)}` : 'wire faint tone-idle'}
              d={`M${X.held + 8} ${startY}C${bend} ${startY} ${bend} ${endY} ${X.logic} ${endY}`}
            />
          );
        })}

      {inputs.map(({ name, shares }, input) => (
        <g key={name}>
          <Names names={[name]} x={X.secret} y={inputY(1, input) + (input - 1) * 50 - 42} />
          <Bit
            x={X.secret}
            y={inputY(1, input) + (input - 1) * 50}
            size={48}
            value={evaluation.inputs[input]}
            name={name}
          />
          <Hotspot
            label={`Flip ${name}`}
            {...centredBox(X.secret, inputY(1, input) + (input - 1) * 50, 56)}
            onPress={() => props.onFlip(input)}
          />
          {shares.map((wire, share) => {
            const on = !selected || asking || selected.reads.includes(wire);
            const y = inputY(share, input);
            return (
              <g
                key={wire}
                className={on ? undefined : 'dim'}
                data-lit={selected && !asking && on ? `${name}${share}` : undefined}
              >
                <Names names={[`${name}${share}`]} x={X.name} y={y - 2} />
                <Wire
                  plain
                  points={[
                    [X.input, y],
                    [X.held, y],
                  ]}
                  tone={lit(on, shareTone(share))}
                />
                <Bit
                  x={X.input}
                  y={y}
                  value={values[wire]}
                  tone={shareTone(share)}
                  name={`${name}${share}`}
                />
              </g>
            );
          })}
        </g>
      ))}

      {components.map((component) => {
        const { name, share, output, wire } = component;
        const y = outputY(share, output);
        const active = isActive(component);
        const reach = outputs.length === 1 ? 59 : 38;
        return (
          <g key={name}>
            <Wire
              plain
              points={[
                [X.logic + LOGIC_WIDTH, y],
                [X.output, y],
              ]}
              tone={lit(active, shareTone(share))}
            />
            <Equation
              gadget={gadget}
              component={component}
              y={y}
              values={values}
              progress={progress}
              active={active}
              blank={asking}
              tall={outputs.length === 1}
            />
            <Bit
              x={X.output}
              y={y}
              size={44}
              value={latched ? values[wire] : undefined}
              tone={shareTone(share)}
              name={name}
            />
            <Hotspot
              label={`Select ${name}`}
              pressed={component === selected}
              x={X.logic - 3}
              y={y - reach}
              width={LANES.right - X.logic - 2}
              height={2 * reach}
              onPress={() => props.onSelect(name)}
            />
          </g>
        );
      })}
      {range(3).flatMap((share) =>
        [X.held, X.register].map((x) => (
          <RegisterBar
            key={`${share} ${x}`}
            x={x}
            y={laneMiddle(share) - 74}
            width={9}
            height={148}
          />
        )),
      )}

      {outputs.map(({ name }, output) => {
        const y = laneMiddle(1) + (output - (outputs.length - 1) / 2) * 190;
        const tone = lit(latched);
        return (
          <g key={name}>
            {range(3).map((share) => (
              <path
                key={share}
                className={`wire faint ${lit(latched, shareTone(share))}`}
                d={`M${X.output + 22} ${outputY(share, output)}L${LANES.right + 22} ${y}`}
              />
            ))}
            <Wire
              plain
              points={[
                [LANES.right + 22, y],
                [RESULT_X, y],
              ]}
              tone={tone}
            />
            <Xor x={LANES.right + 22} y={y} radius={11} tone={tone} />
            <Label x={RESULT_X} y={y - 42}>
              {nouns[name]}
            </Label>
            <Bit
              x={RESULT_X}
              y={y}
              size={48}
              value={latched ? evaluation.outputs[output] : undefined}
              name={name}
            />
          </g>
        );
      })}
    </>
  );
}

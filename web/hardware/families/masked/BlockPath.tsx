/** The top of a masked schematic: from the unmasked registers, through the state, to the output. */
import type { ReactNode } from 'react';
import type { MaskedSnapshot } from './snapshot.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import type { PrefixSnapshot } from '../prefix/snapshot.ts';
import { isEncoding } from './sharedSnapshot.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import {
  cellClass,
  Label,
  laneTone,
  lit,
  RegisterBar,
  shareTone,
  Wire,
  Xor,
} from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';
import { CONFIG_OUTPUT_X, ConfigRegisters } from '../../schematic/ConfigRegisters.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { OUT_X, OutputRegister } from '../../schematic/OutputRegister.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { range } from '../../../core/range.ts';
import { BOUNDARY, bundleOffset, PATH_Y } from './layout.ts';
import { TEXT_ENCODER_Y } from './RandomBits.tsx';

const STATE_X = 432;
const WORD_PITCH = 28;
const CELLS_X = STATE_X + 13;
const STATE_RIGHT = CELLS_X + 16 * WORD_PITCH;
const XOR_X = 950;
const OUTPUT_Y = PATH_Y + 8;
const HALF_WIDTH = 12;

/** An encoder or decoder, drawn narrow on the unmasked side and wide on the side of the shares. */
const Coder = memoByValue(function Coder({
  x,
  y,
  wide,
  height,
  tone,
}: {
  x: number;
  y: number;
  wide: 1 | -1;
  height: number;
  tone: Tone;
}): ReactNode {
  return (
    <path
      className={`part ${tone}`}
      d={`M${x - wide * HALF_WIDTH} ${y - 7}v14L${x + wide * HALF_WIDTH} ${y + height / 2}v${-height}z`}
    />
  );
});

const Bundle = memoByValue(function Bundle({
  from,
  to,
  y,
  shares,
  active,
}: {
  from: number;
  to: number;
  y: number;
  shares: number;
  active: boolean;
}): ReactNode {
  return range(shares).map((share) => (
    <Wire
      key={share}
      plain
      tone={lit(active, shareTone(share))}
      points={[
        [from, y + bundleOffset(share, shares)],
        [to, y + bundleOffset(share, shares)],
      ]}
    />
  ));
});

function stateTitle({ step, block, round, final }: SharedSnapshot): string {
  if (!block || step === 'start') return '';
  if (round) return `: block ${block}, round ${round}, ${roundKind(round)}s`;
  if (final) return `: block ${block}, final sum`;
  return `: block ${block}, ${step === 'load' ? 'as encoded' : 'keystream'}`;
}

function wordTone(
  { round, row, final, units, block, step, before, design }: SharedSnapshot,
  word: number,
): Tone | undefined {
  if (round) {
    const unit = units.find(({ words }) => words.includes(word));
    return unit && laneTone(unit.lane);
  }
  if (final && row === Math.floor(word / 4)) return laneTone(word % 4);
  if (step === 'start') return undefined;
  if (step === 'load' && word >= 4 * ((row ?? 3) + 1)) return undefined;
  if (step !== 'encrypt' && step !== 'decode') return block ? 'tone-block' : undefined;
  const index = before.number(design.drawing.roles.port.index);
  return word === index ? 'tone-output' : word > index ? 'tone-block' : undefined;
}

interface StateProps extends Pick<SharedSnapshot, 'design'> {
  title: string;
  tones: (Tone | undefined)[];
}

const State = memoByValue(function State({ design, title, tones }: StateProps): ReactNode {
  const { shares } = design.protection;
  const { roles } = design.drawing;
  const barHeight = 42 / shares;
  return (
    <>
      <text x={STATE_X} y={PATH_Y - 39}>
        state<tspan className="strong">{title}</tspan>
      </text>
      {range(shares).map((share) => (
        <RegisterBar
          key={share}
          x={STATE_X}
          y={PATH_Y - 21 + share * barHeight}
          width={10}
          height={barHeight - 1}
          tone={shareTone(share)}
        />
      ))}
      {tones.map((tone, word) => {
        const x = CELLS_X + word * WORD_PITCH;
        return (
          <g key={word}>
            <rect
              className={cellClass(tone)}
              x={x}
              y={PATH_Y - 20}
              width={WORD_PITCH - 2}
              height={40}
              rx={4}
            />
            <Label x={x + WORD_PITCH / 2 - 1} y={PATH_Y} className={tone ? '' : 'soft'}>
              {word}
            </Label>
          </g>
        );
      })}
      <RegisterTarget
        name="state"
        signal={roles.state.register}
        x={STATE_X - 4}
        y={PATH_Y - 25}
        width={STATE_RIGHT - STATE_X + 6}
        height={50}
      />
    </>
  );
});

interface CodersProps extends Pick<SharedSnapshot, 'design' | 'written'> {
  encoding: boolean;
  decoding: boolean;
  /** The word being encrypted, in hex. */
  input: string | undefined;
}

const Coders = memoByValue(function Coders({
  design,
  written,
  encoding,
  decoding,
  input,
}: CodersProps): ReactNode {
  const { shares } = design.protection;
  const { left, right } = BOUNDARY;
  const encrypting = input !== undefined;

  return (
    <>
      <ConfigRegisters
        port={design.drawing.roles.port}
        written={written}
        y={PATH_Y}
        feeding={encoding}
      />
      <Wire
        tone={lit(encoding)}
        points={[
          [CONFIG_OUTPUT_X, PATH_Y],
          [left - HALF_WIDTH, PATH_Y],
        ]}
      />
      <Label
        x={left - 20}
        y={PATH_Y - 22}
        textAnchor="end"
        className={encoding ? 'strong' : 'soft'}
      >
        encoders
      </Label>
      <Bundle from={left} to={STATE_X} y={PATH_Y} shares={shares} active={encoding} />
      <Coder x={left} y={PATH_Y} wide={1} height={50} tone={lit(encoding)} />
      <Bundle from={STATE_RIGHT} to={XOR_X} y={OUTPUT_Y - 2} shares={shares} active={encrypting} />
      <Bundle from={XOR_X} to={right} y={OUTPUT_Y - 2} shares={shares} active={decoding} />
      {range(shares).map((share) => {
        const offset = bundleOffset(share, shares) * 0.7;
        return (
          <Wire
            key={share}
            plain
            tone={lit(encrypting, shareTone(share))}
            points={[
              [right, TEXT_ENCODER_Y + offset],
              [XOR_X + offset, TEXT_ENCODER_Y + offset],
              [XOR_X + offset, OUTPUT_Y - 10],
            ]}
          />
        );
      })}
      <Xor x={XOR_X} y={OUTPUT_Y - 2} radius={18} tone={lit(encrypting, 'tone-output')} />
      <Coder x={right} y={TEXT_ENCODER_Y} wide={-1} height={34} tone={lit(encrypting)} />
      <Wire
        tone={lit(encrypting)}
        points={[
          [OUT_X - 8, 40],
          [OUT_X - 22, 40],
          [OUT_X - 22, TEXT_ENCODER_Y],
          [right + HALF_WIDTH, TEXT_ENCODER_Y],
        ]}
      />
      <text x={OUT_X} y={40}>
        in <tspan className="mono">{input}</tspan>
      </text>
      <Coder x={right} y={OUTPUT_Y - 2} wide={-1} height={44} tone={lit(decoding, 'tone-output')} />
      <Label
        x={right - 8}
        y={PATH_Y + 43}
        textAnchor="end"
        className={decoding ? 'strong' : 'soft'}
      >
        decoder
      </Label>
      <Wire
        tone={lit(decoding, 'tone-output')}
        points={[
          [right + HALF_WIDTH, OUTPUT_Y - 2],
          [OUT_X, OUTPUT_Y - 2],
        ]}
      />
      <Target name="state encoders" signal={LOGIC.stateEncoder} {...around(left, PATH_Y, 27)} />
      <Target
        name="plaintext encoder"
        signal={LOGIC.textEncoder}
        {...around(right, TEXT_ENCODER_Y, 20)}
      />
      <Target name="output XOR" signal={LOGIC.textXor} {...around(XOR_X, OUTPUT_Y - 2, 23)} />
      <Target name="decoder" signal={LOGIC.decoder} {...around(right, OUTPUT_Y - 2, 24)} />
    </>
  );
});

export function BlockPath({ snapshot }: { snapshot: MaskedSnapshot | PrefixSnapshot }): ReactNode {
  const { design, step, written, before } = snapshot;
  return (
    <>
      <Coders
        {...{ design, written }}
        encoding={isEncoding(snapshot)}
        decoding={step === 'decode'}
        input={step === 'encrypt' ? before.hex(design.drawing.roles.port.input) : undefined}
      />
      <State
        design={design}
        title={stateTitle(snapshot)}
        tones={range(16).map((word) => wordTone(snapshot, word))}
      />
      <OutputRegister snapshot={snapshot} y={OUTPUT_Y - 2} />
    </>
  );
}

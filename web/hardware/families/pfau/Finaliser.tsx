import type { ReactNode } from 'react';
import type { Handshake, PfauSnapshot } from './snapshot.ts';
import { Adder, Label, lit, RegisterBar, Wire, Xor } from '../../../ui/glyphs.tsx';
import { Register, RegisterTarget } from '../../schematic/Register.tsx';
import { around, PartMark, Target } from '../../schematic/Target.tsx';
import { FINAL_ADDER, FINAL_XOR, OUTPUT } from './layout.ts';
import { memoByValue } from '../../../ui/memoByValue.ts';

const RADIUS = 17;
const RIGHT = 1236;
const TEXT_X = 1092;
const COUNT_X = 1128;
const CIPHER_Y = 370;
const LAMP_PITCH = 72;

interface FinaliserProps extends Pick<
  PfauSnapshot,
  'design' | 'written' | 'finalised' | 'stalled' | 'data' | 'cipher'
> {
  /** The next block to finish, once set-up is over. */
  finish: number | undefined;
  /** The first word of the block that waits in the output register, in hex. */
  held: string | undefined;
}

/** A stream's valid and ready wires. The one that stalls it is marked. */
const Lamps = memoByValue(function Lamps({
  y,
  stream: { valid, ready },
  atFault,
}: {
  y: number;
  stream: Handshake;
  atFault: 'valid' | 'ready' | undefined;
}): ReactNode {
  return Object.entries({ valid, ready }).map(([name, high], place) => (
    <g
      key={name}
      className={name === atFault ? 'tone-accent' : lit(high)}
      transform={`translate(${TEXT_X + LAMP_PITCH * place} ${y})`}
      data-high={high}
    >
      <rect className={high ? 'solid' : 'part'} y={-12} width={66} height={24} rx={12} />
      <Label className={high ? 'inverse' : name === atFault ? 'strong toned' : 'soft'} x={33}>
        {name}
      </Label>
    </g>
  ));
});

/** The second counter, which rebuilds a finished block's initial matrix. */
const FinishCount = memoByValue(function FinishCount({
  design,
  written: word,
  finalised,
  finish,
}: Pick<FinaliserProps, 'design' | 'written' | 'finalised' | 'finish'>): ReactNode {
  const [x, y] = FINAL_ADDER;
  const written = word?.field === 'counter';
  const tone = lit(finalised !== undefined);
  return (
    <>
      <Label className="soft" x={x - 34} y={18} textAnchor="start">
        key, nonce
      </Label>
      <Wire
        tone={tone}
        points={[
          [x, 32],
          [x, y - RADIUS],
        ]}
      />
      <Wire
        plain
        tone={tone}
        points={[
          [COUNT_X, 54],
          [x, 54],
        ]}
      />
      <Label
        x={COUNT_X + 18}
        y={54}
        textAnchor="start"
        className={written ? 'tone-accent toned strong' : ''}
      >
        count 2
      </Label>
      <Register
        name="count 2"
        signal={design.drawing.roles.finishCount}
        x={COUNT_X}
        y={54}
        height={30}
        reach={[6, 84]}
        tone={written ? 'tone-accent' : 'tone-ink'}
      />
      {finish !== undefined && (
        <g className="soft">
          <Label className="soft" x={TEXT_X} y={y - 8} textAnchor="start">
            next to finish:
          </Label>
          <Label className="strong" x={TEXT_X} y={y + 14} textAnchor="start">
            block {finish}
          </Label>
        </g>
      )}
    </>
  );
});

/** The final addition and XOR, between the data stream and the cipher stream. */
export const Finaliser = memoByValue(function Finaliser({
  design,
  written,
  finalised,
  stalled,
  data,
  cipher,
  finish,
  held,
}: FinaliserProps): ReactNode {
  const { port, finaliser } = design.drawing.roles;
  const tone = lit(finalised !== undefined, 'tone-output');
  const [x, adderY] = FINAL_ADDER;
  const [[, xorY], [, outputY]] = [FINAL_XOR, OUTPUT];
  const partly = finalised?.diagonal !== undefined && held === undefined;
  return (
    <>
      <FinishCount {...{ design, written, finalised, finish }} />
      <Wire
        tone={tone}
        points={[
          [x, adderY + RADIUS],
          [x, xorY - RADIUS],
        ]}
      />
      <Wire
        plain
        tone={tone}
        points={[
          [x, xorY + RADIUS],
          [x, outputY],
        ]}
      />
      <Adder x={x} y={adderY} radius={RADIUS} tone={tone} />
      <Xor x={x} y={xorY} radius={RADIUS} tone={tone} />
      <Target name="final adders" signal={finaliser.sum} {...around(x, adderY, RADIUS + 4)} />
      <Target name="data XOR" signal={finaliser.encrypted} {...around(x, xorY, RADIUS + 4)} />

      <Label className="strong" x={TEXT_X} y={xorY - 18} textAnchor="start">
        data in
      </Label>
      <Wire
        tone={lit(data.valid)}
        points={[
          [RIGHT, xorY],
          [x + RADIUS, xorY],
        ]}
      />
      <g data-testid="data-stream">
        <Lamps y={xorY + 22} stream={data} atFault={stalled === 'data' ? 'valid' : undefined} />
      </g>
      <PartMark
        signal={finaliser.ready}
        x={TEXT_X + LAMP_PITCH - 2}
        y={xorY + 7}
        width={70}
        height={30}
      />

      <Wire
        tone={lit(cipher.valid && cipher.ready, 'tone-output')}
        points={[
          [x, outputY],
          [x, CIPHER_Y],
          [RIGHT, CIPHER_Y],
        ]}
      />
      <RegisterBar x={x - 30} y={outputY - 5} width={60} height={10} />
      <rect
        className={held || partly ? 'cell marked tone-output' : 'cell'}
        x={TEXT_X}
        y={outputY - 19}
        width={138}
        height={38}
        rx={5}
      />
      <Label className={held ? 'mono' : ''} x={TEXT_X + 69} y={outputY} data-testid="out">
        {held ? `${held} …` : undefined}
        {partly ? `${(finalised.diagonal ?? 0) + 1} of 4 parts` : undefined}
      </Label>
      <RegisterTarget
        name="output"
        signal={port.outputRegister}
        x={x - 36}
        y={outputY - 23}
        width={RIGHT - x + 34}
        height={46}
      />
      <Label className="strong" x={TEXT_X} y={CIPHER_Y - 18} textAnchor="start">
        cipher out
      </Label>
      <g data-testid="cipher-stream">
        <Lamps
          y={CIPHER_Y + 22}
          stream={cipher}
          atFault={stalled === 'room' ? 'ready' : undefined}
        />
      </g>
    </>
  );
});

import type { ReactNode } from 'react';
import type { AeadSnapshot } from './snapshot.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import { Adder, Cell, Junction, Label, laneTone, lit, Mux, Xor } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { AEAD_LOGIC } from '../../schematic/logic.ts';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { BUS_BOTTOM, CIPHER_Y as Y, IN_X, LEFT, OUT_X, RIGHT } from './layout.ts';
import { Track } from './Track.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const TITLE_Y = 60;
const CAPTION_Y = 96;
const LOOP_Y = 181;
const UNITS = { x: 270, y: Y - 48, width: 100, height: 96 };
const UNIT_PITCH = UNITS.height / 4;
const RAILS = { in: 250, out: 386 };
const MUX = { x: 216, y: Y - 36, width: 20, height: 72 };
const ROUND = { x: 168, y: Y - 18 };
const CONFIG_X = 292;
const STATE_X = 436;
const CELL = 23;
const MATRIX_X = STATE_X + BAR_WIDTH + 3;
const TAP_X = MATRIX_X + 4 * CELL + 16;
const SUM_X = TAP_X + 42;
const BUFFER_X = SUM_X + 42;
const BUFFER_PITCH = 18;
const BUFFER_END = BUFFER_X + BAR_WIDTH + 3 + 16 * BUFFER_PITCH;
const REGISTER_X = 1048;
const OUT = { x: REGISTER_X + BAR_WIDTH + 3, y: Y - 16, width: 104, height: 32 };

function stateTitle({ cipher: { block, round, step } }: AeadSnapshot): string {
  if (step === 'idle') return '';
  if (block === undefined) return ': running ahead';
  if (round) return `: block ${block}, round ${round}, ${roundKind(round)}s`;
  return `: block ${block}, ${step === 'load' ? 'as loaded' : 'keystream'}`;
}

interface RoundsProps extends Pick<AeadSnapshot, 'design'> {
  unit: number;
  working: boolean;
}

function wordTone(
  { cipher: { round, step, units } }: AeadSnapshot,
  word: number,
): Tone | undefined {
  if (round === undefined) return step === 'idle' ? undefined : 'tone-block';
  return laneTone(units.findIndex(({ words }) => words.includes(word)));
}

const Rounds = memoByValue(function Rounds({ design, unit, working }: RoundsProps): ReactNode {
  const tone = lit(working);
  const unitY = (lane: number): number => UNITS.y + (lane + 0.5) * UNIT_PITCH;
  return (
    <>
      <Track from={[TAP_X - 18, Y]} to={[TAP_X, LOOP_Y, MUX.x - 22, Y + 18, MUX.x]} tone={tone} />
      <Label className="soft" x={ROUND.x + 8} y={ROUND.y - 23}>
        round
      </Label>
      <Register
        name="round"
        signal={design.drawing.roles.state.round}
        {...ROUND}
        height={22}
        reach={[5, 5]}
      />
      <Track from={[ROUND.x + BAR_WIDTH, ROUND.y]} to={[MUX.x]} tone={tone} />
      <Mux {...MUX} tone={tone} />
      <Target name="read multiplexers" signal={AEAD_LOGIC.readMuxes} {...MUX} />
      {range(4).map((lane) => (
        <g key={lane}>
          <Track from={[MUX.x + MUX.width, Y]} to={[RAILS.in, unitY(lane), UNITS.x]} tone={tone} />
          <Track
            plain
            from={[UNITS.x + UNITS.width, unitY(lane)]}
            to={[RAILS.out, Y]}
            tone={tone}
          />
          <Cell
            {...UNITS}
            y={unitY(lane) - 10.5}
            height={21}
            className={working ? '' : 'soft'}
            tone={working ? laneTone(lane) : undefined}
          >
            {`unit Q${lane + 1}`}
          </Cell>
        </g>
      ))}
      <Track from={[RAILS.out, Y]} to={[STATE_X]} tone={tone} />
      <Target name="quarter rounds" signal={AEAD_LOGIC.quarterRound(unit)} {...UNITS} />
    </>
  );
});

const State = memoByValue(function State({
  design,
  title,
  tones,
}: Pick<AeadSnapshot, 'design'> & { title: string; tones: (Tone | undefined)[] }): ReactNode {
  return (
    <>
      <text x={STATE_X} y={TITLE_Y}>
        state<tspan className="strong">{title}</tspan>
      </text>
      {range(16).map((word) => (
        <Cell
          key={word}
          x={MATRIX_X + (word % 4) * CELL}
          y={Y + ((word >> 2) - 2) * CELL + 1.5}
          width={CELL - 3}
          height={CELL - 3}
          tone={tones[word]}
        />
      ))}
      <Register
        name="state"
        signal={design.drawing.roles.state.register}
        x={STATE_X}
        y={Y}
        height={4 * CELL - 3}
        reach={[4, 4 * CELL + 4]}
      />
    </>
  );
});

interface KeystreamProps
  extends Pick<AeadSnapshot, 'design'>, Pick<AeadSnapshot['cipher'], 'output' | 'step'> {
  working: boolean;
  /** The next word to be used. */
  next: number;
}

const Keystream = memoByValue(function Keystream({
  design,
  output,
  step,
  working,
  next,
}: KeystreamProps): ReactNode {
  const bufferTone = (word: number): 'tone-output' | 'tone-block' | undefined => {
    if (word === output?.index) return 'tone-output';
    return next > 0 && word >= next ? 'tone-block' : undefined;
  };
  return (
    <>
      <Track from={[TAP_X, Y]} to={[SUM_X - 13]} tone={lit(step === 'add')} />
      <Junction x={TAP_X} y={Y} tone={lit(step === 'add' || working)} />
      <Adder x={SUM_X} y={Y} tone={lit(step === 'add')} />
      <Label className="soft" x={SUM_X} y={Y + 32}>
        sum
      </Label>
      <Target name="final sum" signal={AEAD_LOGIC.finalSum} {...around(SUM_X, Y, 18)} />
      <Track from={[SUM_X + 13, Y]} to={[BUFFER_X]} tone={lit(step === 'handOver', 'tone-block')} />
      <text x={BUFFER_X} y={CAPTION_Y}>
        keystream
        <tspan className="strong">
          {output && `: block ${output.block}, word ${output.index + 1}`}
        </tspan>
      </text>
      {range(16).map((word) => (
        <Cell
          key={word}
          x={BUFFER_END + (word - 16) * BUFFER_PITCH}
          y={Y - 14}
          width={BUFFER_PITCH - 3}
          height={28}
          tone={bufferTone(word)}
        />
      ))}
      <Register
        name="keystream buffer"
        signal={design.drawing.roles.buffer}
        x={BUFFER_X}
        y={Y}
        height={32}
        reach={[4, 16 * BUFFER_PITCH + 4]}
      />
      <Track from={[BUFFER_END - 2, Y]} to={[IN_X - 14]} tone={lit(!!output, 'tone-output')} />
    </>
  );
});

/** The ChaCha20 core, which is `comb-4qr`, drawn small and without its words' values. */
export function CipherCore({
  snapshot,
  unit,
}: {
  snapshot: AeadSnapshot;
  unit: number;
}): ReactNode {
  const { cipher, after, design, output, stored, keyWord, cycle } = snapshot;
  const { roles } = design.drawing;
  const working = cipher.round !== undefined;
  const mixing = lit(cipher.output !== undefined, 'tone-output');
  const answering = stored?.stream === 'text';
  const holdsResult = cipher.output !== undefined || keyWord !== undefined || answering;
  const hasWord = snapshot.phase === 'aad' || snapshot.phase === 'message';
  const writing = cycle < 0 && cipher.written !== undefined;
  return (
    <g>
      <rect className="group" x={LEFT} y={44} width={RIGHT - LEFT} height={146} rx={10} />
      <text className="strong" x={LEFT + 12} y={TITLE_Y}>
        ChaCha20
      </text>
      <Track down from={[CONFIG_X - 24, BUS_BOTTOM]} to={[TITLE_Y, CONFIG_X]} tone={lit(writing)} />
      <text x={CONFIG_X + 15} y={TITLE_Y}>
        key, nonce
      </text>
      <Register
        name="key"
        signal={roles.port.key}
        x={CONFIG_X}
        y={TITLE_Y}
        height={22}
        reach={[4, 96]}
      />
      <Track
        from={[CONFIG_X + 108, TITLE_Y]}
        to={[STATE_X - 24, Y - 28, STATE_X]}
        tone={lit(cipher.step === 'load')}
      />
      <Rounds {...{ design, unit, working }} />
      <State
        design={design}
        title={stateTitle(snapshot)}
        tones={range(16).map((word) => wordTone(snapshot, word))}
      />
      <Keystream
        {...{ design, working }}
        output={cipher.output}
        step={cipher.step}
        next={after.number(roles.port.index)}
      />

      <Track down from={[IN_X, BUS_BOTTOM]} to={[Y - 14]} tone={lit(!!output, 'tone-output')} />
      <Label x={IN_X + 14} y={TITLE_Y} textAnchor="start">
        in{' '}
        <tspan className="mono">
          {snapshot.phase === 'oneTimeKey' ? '00000000' : hasWord && after.hex(roles.word)}
        </tspan>
      </Label>
      <Target
        name="word in"
        signal={roles.word}
        x={IN_X + 8}
        y={TITLE_Y - 13}
        width={120}
        height={26}
      />
      <Xor x={IN_X} y={Y} radius={14} tone={mixing} />
      <Target name="output XOR" signal={roles.port.keystream} {...around(IN_X, Y, 19)} />
      <Track from={[IN_X + 14, Y]} to={[REGISTER_X]} tone={mixing} />
      <text x={REGISTER_X} y={CAPTION_Y}>
        out
      </text>
      <Cell {...OUT} tone={cipher.output && 'tone-output'}>
        {holdsResult ? after.hex(roles.port.outputRegister) : undefined}
      </Cell>
      <Register
        name="output"
        signal={roles.port.outputRegister}
        x={REGISTER_X}
        y={Y}
        height={32}
        reach={[4, OUT.width + 6]}
      />
      <Track
        plain
        from={[OUT.x + OUT.width, Y]}
        to={[OUT_X]}
        tone={lit(answering || keyWord !== undefined, 'tone-output')}
      />
      <Track down from={[OUT_X, Y]} to={[BUS_BOTTOM]} tone={lit(answering, 'tone-output')} />
    </g>
  );
}

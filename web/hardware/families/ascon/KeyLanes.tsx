/** Where the key and the nonce enter the state. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { Label, Xor } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { Track } from '../aead/Track.tsx';
import { Bus, ReturnBus } from './Bus.tsx';
import { LANES_X, laneY, RETURN_X, WORD_HEIGHT, WORD_WIDTH } from './layout.ts';
import { ASCON_LOGIC } from './logic.ts';
import { WORDS } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { halfOf, WORD_DIGITS } from './values.ts';
import { BAR_WIDTH, Word } from './Words.tsx';

const FIELD_X = 700;
const FIELD_END = FIELD_X + WORD_WIDTH;
const INITIAL_VALUE = '80400c0600000000';

function Name({
  row,
  active,
  children,
}: {
  row: number;
  active: boolean;
  children: string;
}): ReactNode {
  return (
    <Label x={FIELD_X - 16} y={laneY(row)} textAnchor="end" className={active ? 'strong' : 'soft'}>
      {children}
    </Label>
  );
}

interface FieldProps {
  snapshot: AsconSnapshot;
  name: 'key' | 'nonce';
  /** The first of its two rows. */
  row: number;
  active: boolean;
}

function Field({ snapshot, name, row, active }: FieldProps): ReactNode {
  const { roles } = snapshot.design.drawing;
  const register = name === 'key' ? roles.port.key : roles.nonce;
  return (
    <>
      {['first', 'second'].map((which, half) => (
        <g key={which}>
          <Name row={row + half} active={active}>{`${name}, ${which} half`}</Name>
          <Word
            isRegister
            x={FIELD_X}
            y={laneY(row + half)}
            shares={halfOf(snapshot, register, half)}
            active={active}
          />
        </g>
      ))}
      <RegisterTarget
        name={name}
        signal={register}
        x={FIELD_X - BAR_WIDTH - 2}
        y={laneY(row) - WORD_HEIGHT / 2 - 3}
        width={WORD_WIDTH + BAR_WIDTH + 5}
        height={laneY(1) - laneY(0) + WORD_HEIGHT + 6}
      />
    </>
  );
}

/** The set-up, and the load that ends it. */
export function LoadLanes({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { step, shares } = snapshot;
  const loading = step === 'load';
  const constant = range(shares).map((share) => (share ? '0'.repeat(WORD_DIGITS) : INITIAL_VALUE));
  return (
    <>
      {range(WORDS).map((word) => (
        <Bus
          key={word}
          plain
          shares={shares}
          active={loading}
          from={[FIELD_END, laneY(word)]}
          to={[RETURN_X]}
        />
      ))}
      <ReturnBus shares={shares} active={loading} y={laneY(WORDS - 1)} />
      <Name row={0} active={loading}>
        a constant
      </Name>
      <Word x={FIELD_X} y={laneY(0)} shares={constant} active={loading} />
      <Field snapshot={snapshot} name="key" row={1} active={loading || step === 'key'} />
      <Field snapshot={snapshot} name="nonce" row={3} active={loading || step === 'nonce'} />
    </>
  );
}

function KeyXor({ x, word }: { x: number; word: number }): ReactNode {
  return (
    <>
      <Xor x={x} y={laneY(word)} tone="tone-ink" />
      <Target
        name={`XOR into x${word}`}
        signal={ASCON_LOGIC.nextState}
        {...around(x, laneY(word), 17)}
      />
    </>
  );
}

/** The key is XORed into this word and the next. It is drawn in the rows that have no lane. */
export function KeyLanes({
  snapshot,
  first,
}: {
  snapshot: AsconSnapshot;
  first: number;
}): ReactNode {
  const { shares } = snapshot;
  const row = first === 1 ? 3 : 1;
  const xorX = (half: number): number => FIELD_END + 48 + 54 * (row > first ? half : 1 - half);
  return (
    <>
      {range(2).map((half) => (
        <g key={half}>
          <Bus plain active shares={shares} from={[LANES_X, laneY(first + half)]} to={[RETURN_X]} />
          <Bus
            plain
            active
            shares={shares}
            from={[FIELD_END, laneY(row + half)]}
            to={[xorX(half), laneY(first + half)]}
          />
        </g>
      ))}
      {range(2).map((half) => (
        <KeyXor key={half} x={xorX(half)} word={first + half} />
      ))}
      <ReturnBus active shares={shares} y={laneY(first + 1)} />
      <Field active snapshot={snapshot} name="key" row={row} />
    </>
  );
}

/** The bit that tells the associated data from the message. */
export function SeparationLane({ snapshot: { shares } }: { snapshot: AsconSnapshot }): ReactNode {
  const [x, word] = [(LANES_X + RETURN_X) / 2, WORDS - 1];
  return (
    <>
      <Bus plain active shares={shares} from={[LANES_X, laneY(word)]} to={[RETURN_X]} />
      <ReturnBus active shares={shares} y={laneY(word)} />
      <Label x={x} y={laneY(2)} fontSize={24} className="strong">
        a 1 in the last bit{shares > 1 && ' of share 0'}
      </Label>
      <Track down tone="tone-ink" from={[x, laneY(2) + 20]} to={[laneY(word) - 14]} />
      <KeyXor x={x} word={word} />
    </>
  );
}

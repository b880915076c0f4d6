/** Where data enters the state, and where text and the tag leave it. */
import type { ReactNode } from 'react';
import { range } from '../../../core/range.ts';
import { Cell, Junction, Label, lit, Xor } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { RegisterTarget } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { Bus, ReturnBus } from './Bus.tsx';
import { textNames } from './captions.ts';
import { LANES_X, laneY, RETURN_X, TITLE_Y } from './layout.ts';
import { ASCON_LOGIC } from './logic.ts';
import { FIELD_BYTES } from './snapshot.ts';
import type { AsconSnapshot } from './snapshot.ts';
import { bytesAtRate, realValue, tagOf } from './values.ts';
import { Word } from './Words.tsx';

const BYTE_WIDTH = 96;
const X = { old: 620, given: 810, result: 1050 };
const BYTE_Y = laneY(2);
const BYPASS_Y = laneY(1) - 2;

interface ByteProps {
  x: number;
  y: number;
  shares: string[] | undefined;
  tone?: Tone;
}

/** A byte, centred on a point. A protected design has its shares there, and their XOR is noted below. */
function Byte({ x, y, shares, tone = 'tone-block' }: ByteProps): ReactNode {
  const left = x - BYTE_WIDTH / 2;
  if (!shares || shares.length === 1)
    return (
      <g fontSize={28}>
        <Cell x={left} y={y - 18} width={BYTE_WIDTH} height={36} tone={shares && tone}>
          {shares?.[0]}
        </Cell>
      </g>
    );
  return (
    <>
      <Word active x={left} y={y} width={BYTE_WIDTH} shares={shares} />
      <Label x={x} y={y + 32} className="soft">
        XOR: <tspan className="mono strong">{realValue(shares)}</tspan>
      </Label>
    </>
  );
}

/** One byte meets the first byte of x0. The word then turns, so that its next byte is first. */
export function RateLane({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { shares, step, part, decrypting, design } = snapshot;
  const { old, given, result } = bytesAtRate(snapshot);
  const [givenText, resultText] = textNames(snapshot);
  const look = { shares, active: given !== undefined };
  const hasResult = part === 'message' && step !== 'pad';
  // The state always takes up the ciphertext, which in a decryption is the byte that came in.
  const keepsGiven = hasResult && decrypting;
  const y = laneY(0);
  const name = (x: number, text: string): ReactNode => (
    <Label
      x={x}
      y={BYTE_Y + (shares > 1 ? 62 : 40)}
      fontSize={22}
      className={look.active ? 'strong' : 'soft'}
    >
      {text}
    </Label>
  );
  return (
    <>
      <Bus {...look} plain from={[LANES_X, y]} to={[keepsGiven ? X.result : RETURN_X]} />
      {keepsGiven && (
        <>
          <Bus {...look} plain from={[X.given, BYPASS_Y]} to={[RETURN_X]} />
          <Junction x={X.given} y={BYPASS_Y} tone={lit(look.active)} />
        </>
      )}
      <ReturnBus {...look} y={keepsGiven ? BYPASS_Y : y} />
      <Label x={X.old} y={TITLE_Y} className="soft">
        x0’s old first byte
      </Label>
      <Byte x={X.old} y={y} shares={old} />
      <Label x={RETURN_X - 12} y={TITLE_Y + 6} textAnchor="end" className="soft">
        joins x0 as its last byte
      </Label>

      <Bus {...look} down from={[X.given, BYTE_Y]} to={[y + 16]} />
      <Xor x={X.given} y={y} radius={15} tone={lit(look.active)} />
      <Target name="XOR into the rate" signal={ASCON_LOGIC.byteSum} {...around(X.given, y, 19)} />
      <Byte x={X.given} y={BYTE_Y} shares={given} />
      {name(
        X.given,
        step === 'pad' ? 'padding' : hasResult ? `${givenText} in` : 'associated data in',
      )}
      {step !== 'pad' && (
        <RegisterTarget
          name="input byte"
          signal={design.drawing.roles.byteIn}
          x={X.given - 52}
          y={BYTE_Y - 22}
          width={104}
          height={44}
        />
      )}

      {hasResult && (
        <>
          <Bus {...look} down from={[X.result, y]} to={[BYTE_Y - 20]} />
          <Junction x={X.result} y={y} tone={lit(look.active)} />
          <Byte x={X.result} y={BYTE_Y} shares={result} tone="tone-output" />
          {name(X.result, `${resultText} out`)}
          <Target
            name="output byte"
            signal={design.drawing.roles.byteOut}
            x={X.result - 52}
            y={BYTE_Y - 22}
            width={104}
            height={44}
          />
        </>
      )}
    </>
  );
}

const TAG = { x: 640, pitch: 66, perRow: FIELD_BYTES / 2 };

/** The tag is x3 and x4, which leave a byte at a time. */
export function TagLanes({ snapshot }: { snapshot: AsconSnapshot }): ReactNode {
  const { shares, step, byte, decrypting } = snapshot;
  const tag = tagOf(snapshot);
  const giving = step === 'giveTag';
  const given = step === 'ending' ? FIELD_BYTES : giving ? byte : byte - 1;
  const rowOf = (index: number): number => Math.floor(index / TAG.perRow);
  const width = TAG.pitch * TAG.perRow;
  return (
    <>
      <Label x={TAG.x + width / 2} y={laneY(shares > 1 ? 1.3 : 2)} fontSize={22} className="strong">
        {decrypting ? 'the tag computed, which stays inside the design' : 'tag out'}
      </Label>
      {shares > 1 && (
        <Label x={TAG.x + width / 2} y={laneY(2)} className="soft">
          It moves in shares, and their XOR is shown.
        </Label>
      )}
      {range(2).map((row) => (
        <Bus
          key={row}
          shares={shares}
          active={giving && rowOf(byte - 1) === row}
          from={[LANES_X, laneY(3 + row)]}
          to={[TAG.x - 4]}
        />
      ))}
      <g fontSize={24} data-testid="ascon-tag">
        {range(FIELD_BYTES).map((index) => (
          <Cell
            key={index}
            x={TAG.x + TAG.pitch * (index % TAG.perRow)}
            y={laneY(3 + rowOf(index)) - 17}
            width={TAG.pitch - 4}
            height={34}
            tone={index < given ? 'tone-output' : undefined}
            className={giving && index === byte - 1 ? 'mono strong' : 'mono'}
          >
            {index < given ? tag.slice(2 * index, 2 * index + 2) : undefined}
          </Cell>
        ))}
      </g>
      <Target
        name="tag"
        signal={ASCON_LOGIC.tag}
        x={TAG.x - 3}
        y={laneY(3) - 20}
        width={width + 2}
        height={laneY(1) - laneY(0) + 40}
      />
    </>
  );
}

import type { ReactNode } from 'react';
import { byteHex } from '../../../core/text/hex.ts';
import { bytesOf } from './snapshot.ts';
import type { AeadSnapshot } from './snapshot.ts';
import { Cell, Junction, Label, lit } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { AEAD_LOGIC } from '../../schematic/logic.ts';
import { BAR_WIDTH, Register } from '../../schematic/Register.tsx';
import { Target } from '../../schematic/Target.tsx';
import { BLOCK_X, CIPHER_Y, FILTER_Y as Y, IN_X, OUT_X, POLY_Y } from './layout.ts';
import { Track } from './Track.tsx';

const BYTES = 16;
const PITCH = 28;
const BLOCK_LEFT = 476;
const BAR_X = BLOCK_LEFT + BYTES * PITCH;
const FILTER = { x: 976, y: Y - 14, width: 90, height: 28 };
const BYPASS = { x: 1024, y: 88 };
const CAPTION_Y = 204;
const LENGTHS_X = 200;

/** The tone of each byte of the block: data first, then any padding. */
function byteTones({ after, before, design, stored, padded }: AeadSnapshot): (Tone | undefined)[] {
  const { filter, lengths } = design.drawing.roles;
  const full = after.isHigh(filter.full);
  const isText = after.isHigh(lengths.text);
  const length = after.number(isText ? lengths.text : lengths.aad);
  const filled = full ? BYTES : 4 * after.number(filter.index);
  const data = length % BYTES || BYTES;
  return Array.from({ length: BYTES }, (_, byte) => {
    if (byte >= filled) return undefined;
    if (byte < data) return isText ? 'tone-output' : 'tone-block';
    const fresh = padded || (stored && byte >> 2 === before.number(filter.index));
    return fresh ? 'tone-accent' : 'tone-idle';
  });
}

/** From the ciphertext and AAD to Poly1305's blocks, right to left. */
export function FilterRow({ snapshot }: { snapshot: AeadSnapshot }): ReactNode {
  const { after, design, stored, padded, decrypting, poly } = snapshot;
  const { filter, lengths } = design.drawing.roles;
  const tone = lit(stored !== undefined, stored?.stream === 'aad' ? 'tone-block' : 'tone-output');
  const fromCipher = stored?.stream === 'text' && !decrypting;
  const fromHost = stored && !fromCipher ? tone : 'tone-idle';
  const leaving = lit(fromCipher || snapshot.keyWord !== undefined, 'tone-output');
  const tones = byteTones(snapshot);
  const zeroing = padded || (stored !== undefined && stored.bytes < 4);
  const padding = tones.filter((one) => one === 'tone-accent' || one === 'tone-idle').length;
  return (
    <g>
      <Track from={[IN_X, BYPASS.y]} to={[BYPASS.x, FILTER.y]} tone={fromHost} />
      <Junction x={IN_X} y={BYPASS.y} tone={fromHost} />
      <Track plain down from={[OUT_X, CIPHER_Y]} to={[Y]} tone={leaving} />
      <Track
        from={[OUT_X, Y]}
        to={[FILTER.x + FILTER.width]}
        tone={fromCipher ? tone : 'tone-idle'}
      />
      <Junction x={OUT_X} y={CIPHER_Y} tone={stored?.stream === 'text' ? tone : leaving} />
      <Junction x={OUT_X} y={Y} tone={leaving} />
      <rect className={`part ${zeroing ? 'tone-accent' : tone}`} {...FILTER} rx={5} />
      <Label x={FILTER.x + FILTER.width / 2} y={Y}>
        filter
      </Label>
      <Target name="filter" signal={AEAD_LOGIC.filter} {...FILTER} />
      <Track from={[FILTER.x, Y]} to={[BAR_X + BAR_WIDTH]} tone={tone} />

      <text x={BLOCK_LEFT} y={CAPTION_Y}>
        block of 16 bytes
        <tspan className="strong">
          {padding > 0 && `: ${tones.filter(Boolean).length - padding} of data, then zeros`}
        </tspan>
      </text>
      {Array.from(bytesOf(after, filter.block), (byte, place) => (
        <Cell
          key={place}
          x={BLOCK_LEFT + place * PITCH}
          y={Y - 14}
          width={PITCH - 2}
          height={28}
          tone={tones[place]}
        >
          {tones[place] && byteHex(byte)}
        </Cell>
      ))}
      <Register
        name="block"
        signal={filter.block}
        x={BAR_X}
        y={Y}
        height={28}
        reach={[BYTES * PITCH + 3, 4]}
      />
      <Track from={[BLOCK_LEFT, Y]} to={[BLOCK_X, POLY_Y - 13]} tone={lit(poly === 'take')} />

      {poly === 'lengths' && <Track down from={[BLOCK_X, Y]} to={[POLY_Y - 13]} tone="tone-ink" />}
      <Track
        plain
        from={[LENGTHS_X, CAPTION_Y + 3]}
        to={[BLOCK_X, Y]}
        tone={lit(poly === 'lengths')}
      />
      <text x={LENGTHS_X + 16} y={CAPTION_Y + 3}>
        lengths: AAD <tspan className="strong">{after.number(lengths.aad)}</tspan>, text{' '}
        <tspan className="strong">{after.number(lengths.text)}</tspan>
      </text>
      <Register
        name="text length"
        signal={lengths.text}
        x={LENGTHS_X}
        y={CAPTION_Y + 3}
        height={22}
        reach={[4, 250]}
      />
    </g>
  );
}

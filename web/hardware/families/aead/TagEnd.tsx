import type { ReactNode } from 'react';
import { tagOf } from './snapshot.ts';
import type { AeadSnapshot } from './snapshot.ts';
import { Adder, Cell, Label, lit } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { AEAD_LOGIC } from '../../schematic/logic.ts';
import { Register } from '../../schematic/Register.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { BUS_BOTTOM, POLY_TOP, POLY_Y as Y, TAG_X } from './layout.ts';
import { Track } from './Track.tsx';

export const S_X = 1062;
const S = { x: S_X - 20, y: POLY_TOP + 7, width: 40, height: 24 };
const TAG = { x: 1046, y: 354, width: 186, height: 48 };
const VERDICT = { x: 1098, y: 290, width: 118, height: 32 };
const KEY_WORDS = 8;

const VERDICTS: Record<string, [text: string, tone: Tone]> = {
  authentic: ['authentic', 'tone-block'],
  rejected: ['rejected', 'tone-accent'],
};

/** h + s, and what becomes of it: an encryption's tag goes to the bus, and a decryption's is compared. */
export function TagEnd({ snapshot }: { snapshot: AeadSnapshot }): ReactNode {
  const { after, design, poly, keyWord = 0, verdict, decrypting } = snapshot;
  const { roles } = design.drawing;
  const adding = lit(poly === 'addS');
  const tag = tagOf(snapshot);
  const [text, tone] = VERDICTS[verdict ?? ''] ?? [];
  const hasS = after.number(roles.oneTimeKey.words) === KEY_WORDS;
  return (
    <g>
      <Cell
        {...S}
        className={hasS ? 'strong' : 'soft'}
        tone={keyWord >= 4 ? 'tone-output' : undefined}
      >
        s
      </Cell>
      <Track down from={[S_X, S.y + S.height]} to={[Y - 13]} tone={adding} />
      <Adder x={S_X} y={Y} tone={adding} />
      <Target name="tag adder" signal={AEAD_LOGIC.tagSum} {...around(S_X, Y, 18)} />
      <Track down from={[S_X, Y + 13]} to={[TAG.y]} tone={adding} />
      <text x={S_X + 26} y={TAG.y - 14}>
        tag
      </text>
      <Cell
        {...TAG}
        tone={tag ? (verdict === 'rejected' ? 'tone-accent' : 'tone-output') : undefined}
      />
      {[0, 1].map((line) => (
        <Label
          key={line}
          className="mono"
          x={TAG.x + TAG.width / 2}
          y={TAG.y + 13 + 22 * line}
          data-tag=""
        >
          {tag?.slice(16 * line, 16 * (line + 1))}
        </Label>
      ))}
      <Register
        name="tag"
        signal={roles.poly.tag}
        x={TAG.x - 12}
        y={TAG.y + TAG.height / 2}
        height={TAG.height}
        reach={[3, TAG.width + 4]}
      />
      <Track
        down
        from={[TAG_X, TAG.y]}
        to={[BUS_BOTTOM]}
        tone={tone ?? lit(verdict !== undefined, 'tone-output')}
      />
      {decrypting && (
        <Cell {...VERDICT} className={text ? 'strong' : 'soft'} tone={tone}>
          {text ?? 'unchecked'}
        </Cell>
      )}
    </g>
  );
}

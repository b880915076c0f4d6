/** One secret bit, its mask and its two shares. */
import type { ReactNode } from 'react';
import { Hotspot, Junction, Label, shareTone, Wire, Xor } from '../../../ui/glyphs.tsx';
import { Bit, centredBox, Lane } from './parts.tsx';

const Y = [150, 390] as const;
/** Where each column stands, on a wide screen and on a narrow one. */
const LAYOUTS = {
  wide: { width: 1240, size: 96, source: 130, split: 340, share: 620, join: 900, result: 1110 },
  narrow: { width: 600, size: 64, source: 62, split: 160, share: 300, join: 446, result: 540 },
};

interface BitSplitProps {
  secret: boolean;
  mask: boolean;
  shares: readonly boolean[];
  recombined: boolean;
  narrow: boolean;
  onFlipSecret: () => void;
  onFlipMask: () => void;
}

export const splitWidth = (narrow: boolean): number => LAYOUTS[narrow ? 'narrow' : 'wide'].width;

export function BitSplit(props: BitSplitProps): ReactNode {
  const { secret, mask, shares, recombined, narrow, onFlipSecret, onFlipMask } = props;
  const { size, source, split, share, join, result } = LAYOUTS[narrow ? 'narrow' : 'wide'];
  const half = size / 2;
  const middle = (Y[0] + Y[1]) / 2;
  const title = narrow ? 22 : 28;
  const named = (x: number, y: number, name: string, note: string, tone = ''): ReactNode => (
    <>
      <Label x={x} y={y - half - 28} className={`strong toned ${tone}`} fontSize={title}>
        {name}
      </Label>
      <Label x={x} y={y + half + 26} className="soft" fontSize={narrow ? 18 : 22}>
        {note}
      </Label>
    </>
  );
  const laneWidth = join - split - 90;
  return (
    <>
      {Y.map((y, at) => (
        <g key={at}>
          <Lane share={at} {...centredBox(share, y, laneWidth, 220)} />
          <Wire
            tone={shareTone(at)}
            points={[
              [share + half, y],
              [join, y],
              [join, middle + (at ? 22 : -22)],
            ]}
          />
          <Bit
            x={share}
            y={y}
            size={size}
            value={shares[at]}
            tone={shareTone(at)}
            name={`x${at}`}
          />
          {named(share, y, `share ${at}`, at ? 'the mask' : 'secret XOR mask', shareTone(at))}
        </g>
      ))}
      <Wire
        points={[
          [source + half, Y[0]],
          [split - 22, Y[0]],
        ]}
      />
      <Wire
        points={[
          [source + half, Y[1]],
          [share - half, Y[1]],
        ]}
      />
      <Wire
        points={[
          [split, Y[1]],
          [split, Y[0] + 22],
        ]}
      />
      <Junction x={split} y={Y[1]} />
      <Xor x={split} y={Y[0]} radius={22} />
      <Wire
        points={[
          [split + 22, Y[0]],
          [share - half, Y[0]],
        ]}
      />
      <Xor x={join} y={middle} radius={22} />
      <Wire
        points={[
          [join + 22, middle],
          [result - half, middle],
        ]}
      />

      <Bit x={source} y={Y[0]} size={size} value={secret} name="x" />
      {named(source, Y[0], 'secret', 'to be hidden')}
      <Bit x={source} y={Y[1]} size={size} value={mask} name="mask" />
      {named(source, Y[1], 'mask', 'random')}
      <Bit x={result} y={middle} size={size} value={recombined} name="recombined" />
      {named(result, middle, narrow ? 'XOR' : 'the shares’ XOR', 'the secret')}
      <Hotspot
        label="Flip the secret"
        {...centredBox(source, Y[0], size + 10)}
        onPress={onFlipSecret}
      />
      <Hotspot
        label="Flip the mask"
        {...centredBox(source, Y[1], size + 10)}
        onPress={onFlipMask}
      />
    </>
  );
}

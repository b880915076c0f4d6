/** Uniformity tables. A cell's fill is its count; one that departs from the even count is marked. */
import type { ReactNode } from 'react';
import type { Gadget, UniformityRow, UniformityTable } from '../../../../build/gadgets/gadgets.js';
import { Label, shareTone } from '../../../ui/glyphs.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { counted } from '../../../core/text/numbers.ts';
import { range } from '../../../core/range.ts';
import { emsOf, LABEL_EMS, SENTENCE_EMS, shortener } from '../shortNames.ts';
import { HEIGHT, WIDTH } from '../scene.ts';
import type { Picture } from '../scene.ts';
import { digits, fractionText, rowVerdict, sharingText, valueOf } from '../captions.ts';
import { Unrevealed, Verdict } from './parts.tsx';
import { Names, namesWidth } from './typesetting.tsx';

interface Tabulated {
  gadget: Gadget;
  names: string[];
  table: UniformityTable;
  asking: boolean;
  narrow: boolean | undefined;
}

type Drawn = Pick<Picture, 'drawing' | 'width' | 'height'>;

interface CountProps extends Box {
  row: UniformityRow;
  sharing: number;
  even: number;
  most: number;
}

function Count({ row, sharing, even, most, ...box }: CountProps): ReactNode {
  const count = row.counts[sharing] ?? 0;
  const valid = row.valid.includes(sharing);
  const level = (amount: number): number => box.y + box.height * (1 - amount / most);
  const expected = valid ? even : 0;
  const fontSize = Math.max(
    18,
    Math.min(26, box.height - 14, (1.5 * box.width) / `${most}`.length - 8),
  );
  return (
    <g
      className={count === expected ? 'count' : 'count uneven'}
      data-count={valid ? 'valid' : 'invalid'}
    >
      {valid && <rect className="cell" {...box} rx={3} />}
      <rect
        className="level"
        {...box}
        y={level(count)}
        height={box.y + box.height - level(count)}
      />
      <Label
        x={box.x + box.width / 2}
        y={box.y + box.height / 2}
        fontSize={valid || count ? fontSize : 18}
        className={valid || count ? 'strong' : 'soft'}
      >
        {count}
      </Label>
    </g>
  );
}

function scaleOf({ rows, evenCount }: UniformityTable): { even: number; most: number } {
  return {
    even: valueOf(evenCount),
    most: Math.max(...rows.map(({ counts }) => Math.max(...counts))),
  };
}

/** A sharing, with each digit in its share's colour. */
function Sharing({
  x,
  y,
  text,
  size,
}: {
  x: number;
  y: number;
  text: string;
  size: number;
}): ReactNode {
  return range(text.length).map((share) => (
    <Label
      key={share}
      x={x + (share - (text.length - 1) / 2) * size * 0.62}
      y={y}
      fontSize={size}
      className={`mono strong toned ${shareTone(share)}`}
    >
      {text[share]}
    </Label>
  ));
}

function RowVerdict({ x, y, row }: { x: number; y: number; row: UniformityRow }): ReactNode {
  const verdict = rowVerdict(row);
  return (
    <Verdict x={x} y={y} good={verdict === 'uniform'}>
      {verdict}
    </Verdict>
  );
}

const STEP = 26;
/** What an upright phone shows without panning. */
const NARROW_WIDTH = 620;

/** Names too wide for their columns: each has a line of its own, and a rule down to its column. */
function SteppedNames(props: { columns: [name: string, x: number][]; bottom: number }): ReactNode {
  return props.columns.map(([name, x], at) => (
    <g key={at}>
      <Names names={[name]} x={x - 7} y={44 + at * STEP} fontSize={21} textAnchor="start" />
      <path className="guide" d={`M${x} ${58 + at * STEP}V${props.bottom}`} />
    </g>
  ));
}

export function singlePicture(tabulated: Tabulated): Drawn {
  const {
    gadget,
    names: [name = ''],
    table,
    asking,
    narrow,
  } = tabulated;
  const { rows, casesPerRow } = table;
  const { inputs, shareCount } = gadget;
  const names = [...inputs.map((input) => input.name), name];
  const isSmall = inputs.length <= 3 && shareCount <= 3 && casesPerRow < 1000;
  const isNarrow = narrow && isSmall && names.every(({ length }) => length === 1);
  const [resultX, left, right, fullWidth] = isNarrow
    ? [112, 130, 486, NARROW_WIDTH]
    : [200, 240, 1090, WIDTH];
  const inputPitch = Math.min(isNarrow ? 28 : 44, 170 / inputs.length);
  const inputX = (input: number): number => (isNarrow ? 18 : 24) + input * inputPitch;
  const shorten = shortener(gadget, 2 * SENTENCE_EMS);
  const named = names.map((each, at): [string, number] => [
    shorten(each),
    at < inputs.length ? inputX(at) : resultX,
  ]);
  const isStepped = named.some(([each]) => namesWidth([each], 24) > inputPitch - 2);
  const titles = [
    `how often each sharing of ${name.length > 10 ? 'the result' : name} occurs in a row’s ${counted(casesPerRow, 'case')}`,
    `(if uniform, each valid one has ${fractionText(table.evenCount)})`,
  ];
  const top = 78 + (isNarrow ? 2 * STEP : 0) + (isStepped ? named.length * STEP - 2 : 0);
  const captionY = isNarrow ? 16 + 2 * STEP : 16;
  const pitch = Math.max(44, Math.min(112, (HEIGHT - top) / rows.length));
  const columns = range(2 ** shareCount);
  const width = (right - left) / columns.length;
  const scale = scaleOf(table);
  const drawing = (
    <>
      <text x={12} y={captionY} className="soft">
        inputs
      </text>
      <Label x={resultX} y={captionY} className="soft">
        result
      </Label>
      {(isNarrow ? titles : [titles.join(' ')]).map((title, line) => (
        <Label key={line} x={(left + right) / 2} y={16 + line * STEP} className="soft">
          {title}
        </Label>
      ))}
      {isStepped ? (
        <SteppedNames columns={named} bottom={top} />
      ) : (
        named.map(([each, x]) => <Names key={x} names={[each]} x={x} y={top - 26} />)
      )}
      {columns.map((key) => (
        <Sharing
          key={key}
          x={left + (key + 0.5) * width}
          y={top - 24}
          size={shareCount > 3 || isNarrow ? 18 : 26}
          text={sharingText(key, shareCount)}
        />
      ))}
      {rows.map((row, at) => {
        const y = top + at * pitch;
        const middle = y + pitch / 2;
        return (
          <g key={at} data-row={digits(row.inputs)}>
            <path className="rule" d={`M0 ${y}H${fullWidth}`} />
            {[...row.inputs, ...row.values].map((bit, place) => (
              <Label
                key={place}
                x={place < inputs.length ? inputX(place) : resultX}
                y={middle}
                fontSize={24}
                className={inputs[place]?.tie ? 'mono soft' : 'mono'}
              >
                {Number(bit)}
              </Label>
            ))}
            {asking && <Unrevealed x={(left + right) / 2} y={middle} />}
            {!asking && (
              <>
                {columns.map((key) => (
                  <Count
                    key={key}
                    row={row}
                    sharing={key}
                    {...scale}
                    x={left + key * width + 4}
                    y={y + 5}
                    width={width - 8}
                    height={pitch - 10}
                  />
                ))}
                <RowVerdict x={right + 12} y={middle} row={row} />
              </>
            )}
          </g>
        );
      })}
    </>
  );
  return { drawing, width: fullWidth, height: Math.max(HEIGHT, top + rows.length * pitch) };
}

/** A grid for each value of the inputs: the first value's valid sharings down, the second's across. */
export function jointPicture({
  gadget,
  names: [first = '', second = ''],
  table,
  asking,
}: Tabulated): Drawn {
  const { rows, casesPerRow } = table;
  const { inputs, shareCount } = gadget;
  const side = 2 ** (shareCount - 1);
  const scale = scaleOf(table);
  const across = side > 4 || scale.most > 9999 ? 2 : 4;
  const shorten = shortener(gadget, LABEL_EMS);
  const names = inputs.map(({ name }) => shorten(name));
  // Names that would run into a grid's verdict are given once, above all the grids.
  const inline = `${names.join(', ')} = `;
  const room = (WIDTH / across - 160) / 18 - 0.6 * inputs.length;
  const [prefix = ''] = [inline, 'inputs '].filter((text) => emsOf(text) <= room);
  const top = prefix === inline ? 34 : 60;
  const panel = { width: WIDTH / across, height: Math.max(253, 80 + side * 40) };
  const cell = { width: (panel.width - 84) / side, height: (panel.height - 80) / side };
  const drawing = (
    <>
      <Label x={WIDTH / 2} y={14} className="soft">
        How often each sharing of {shorten(first)} (rows) meets each sharing of {shorten(second)}{' '}
        (columns), in a grid’s {counted(casesPerRow, 'case')}
      </Label>
      {prefix !== inline && (
        <Label x={WIDTH / 2} y={40} className="soft">
          Inputs: {names.join(', ')}
        </Label>
      )}
      {rows.map((row, at) => {
        const textAt = (place: number): string =>
          sharingText(row.valid[place] ?? 0, 2 * shareCount);
        return (
          <g
            key={at}
            data-row={digits(row.inputs)}
            transform={`translate(${(at % across) * panel.width} ${top + Math.floor(at / across) * panel.height})`}
          >
            <rect
              className="frame"
              x={3}
              y={2}
              width={panel.width - 6}
              height={panel.height - 6}
              rx={8}
            />
            <text x={14} y={22} className="strong">
              {prefix}
              {digits(row.inputs)}
            </text>
            {asking && <Unrevealed x={panel.width / 2} y={panel.height / 2} />}
            {!asking && (
              <>
                <RowVerdict x={panel.width - 140} y={22} row={row} />
                {range(side).map((line) => (
                  <g key={line}>
                    <Sharing
                      x={38}
                      y={68 + (line + 0.5) * cell.height}
                      size={18}
                      text={textAt(line * side).slice(0, shareCount)}
                    />
                    <Sharing
                      x={70 + (line + 0.5) * cell.width}
                      y={53}
                      size={18}
                      text={textAt(line).slice(shareCount)}
                    />
                  </g>
                ))}
                {row.valid.map((key, place) => (
                  <Count
                    key={key}
                    row={row}
                    sharing={key}
                    {...scale}
                    x={72 + (place % side) * cell.width}
                    y={69 + Math.floor(place / side) * cell.height}
                    width={cell.width - 4}
                    height={cell.height - 4}
                  />
                ))}
              </>
            )}
          </g>
        );
      })}
    </>
  );
  return {
    drawing,
    height: Math.max(HEIGHT, top + Math.ceil(rows.length / across) * panel.height),
  };
}

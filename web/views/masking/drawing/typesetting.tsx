/** Typesetting. Equations are drawn as SVG, so that each term can light up and be exported. */
import { Fragment } from 'react';
import type { ReactNode, SVGProps } from 'react';
import { Label, Xor } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { emsOf } from '../shortNames.ts';

/** A share in a sentence: one letter and one digit, by themselves. */
const SHARE = /\b([a-z])(\d)\b/;
const SUBSCRIPT = { size: 18, drop: 6, width: 10 };

/** A sentence of the page, with shares' digits lowered. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split(SHARE).map((piece, at) => {
    if (at % 3 === 0) return piece;
    return at % 3 === 1 ? <i key={at}>{piece}</i> : <sub key={at}>{piece}</sub>;
  });
}

export function namesWidth(names: readonly string[], size: number): number {
  const text = names.join('');
  const letters = text.replace(/\d/g, '');
  return emsOf(letters) * size + (text.length - letters.length) * SUBSCRIPT.width;
}

interface NamesProps extends SVGProps<SVGTextElement> {
  /** Several names are written as a product. */
  names: readonly string[];
}

export function Names({ names, fontSize = 24, ...text }: NamesProps): ReactNode {
  const parts = names.map((name) => /^(\D+)(\d*)$/.exec(name)?.slice(1) ?? [name, '']);
  return (
    <text textAnchor="middle" fontSize={fontSize} {...text}>
      {parts.map(([stem, digits], at) => (
        <Fragment key={at}>
          <tspan fontStyle="italic" dy={parts[at - 1]?.[1] ? -SUBSCRIPT.drop : 0}>
            {stem}
          </tspan>
          {digits && (
            <tspan fontSize={SUBSCRIPT.size} dy={SUBSCRIPT.drop}>
              {digits}
            </tspan>
          )}
        </Fragment>
      ))}
    </text>
  );
}

/** The fonts have none of these signs. */
const SIGNS = { '&': 'm-6 6l6-12l6 12', '|': 'm-6-6l6 12l6-12', '~': 'm-6-2h12v7' };

interface SignProps {
  /** As the gadget language writes it. */
  sign: string;
  x: number;
  y: number;
  tone?: Tone;
}

export function Sign({ sign, x, y, tone }: SignProps): ReactNode {
  if (sign === '^') {
    return (
      <g className="fine">
        <Xor x={x} y={y} radius={8} {...(tone && { tone })} />
      </g>
    );
  }
  if (!(sign in SIGNS)) {
    return (
      <Label x={x} y={y} fontSize={sign.length > 1 ? 18 : 22}>
        {sign}
      </Label>
    );
  }
  return (
    <g className={`fine ${tone ?? ''}`}>
      <path className="wire" d={`M${x} ${y}${SIGNS[sign as keyof typeof SIGNS]}`} />
    </g>
  );
}

interface FormulaProps {
  x: number;
  y: number;
  /** In the gadget language, with spaces between signs and products: `z0 = x0y0 ^ ~ y1`. */
  children: string;
}

export function Formula({ x, y, children }: FormulaProps): ReactNode {
  const pieces = children.split(' ').map((piece) => {
    const names = piece.match(/[a-z]\d*/g);
    return {
      piece,
      names,
      width: names ? namesWidth(names, 24) + 6 : /[()~]/.test(piece) ? 14 : 28,
    };
  });
  return pieces.map(({ piece, names, width }, at) => {
    const middle = pieces.slice(0, at).reduce((sum, other) => sum + other.width, x + width / 2);
    return names ? (
      <Names key={at} names={names} x={middle} y={y} />
    ) : (
      <Sign key={at} sign={piece} x={middle} y={y} />
    );
  });
}

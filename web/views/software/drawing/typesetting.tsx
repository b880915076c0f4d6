/** Text in which `^` raises the digits after it. The fonts have few raised digits of their own. */
import type { CSSProperties, ReactNode, SVGProps } from 'react';

const EXPONENT = /\^(\d+)/;
const RISE = 7;

export function Prose({ children }: { children: string }): ReactNode {
  return children.split(EXPONENT).map((piece, at) =>
    at % 2 ? (
      <sup key={at}>
        <span className="visually-hidden">^</span>
        {piece}
      </sup>
    ) : (
      piece
    ),
  );
}

interface MathsProps extends SVGProps<SVGTextElement> {
  children: string;
}

export function Maths({ children, ...text }: MathsProps): ReactNode {
  return (
    <text fontSize={22} {...text}>
      {children.split(EXPONENT).map((piece, at) => (
        <tspan key={at} {...(at % 2 ? { dy: -RISE, fontSize: 18 } : { dy: at && RISE })}>
          {piece}
        </tspan>
      ))}
    </text>
  );
}

/** A panel's first line. */
export function Title({ children }: { children: string }): ReactNode {
  return (
    <Maths className="strong" x={0} y={19} fontSize={21}>
      {children}
    </Maths>
  );
}

/** Starts an animation of `software.css` this far through the frame's sweep, from 0 to 1. */
export function after(delay: number): CSSProperties {
  return { '--delay': delay } as CSSProperties;
}

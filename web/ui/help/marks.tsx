/** The marks of a legend. They use the figures' own classes, and so have their colours in both themes. */
import type { ReactNode } from 'react';

/** `tone` is a class of theme.css, such as `lane-1` or `tone-accent`. */
interface Toned {
  tone?: string;
}

/** Any drawing, in a box of 64 by 32 units. */
export function Mark({ tone, children }: Toned & { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="0 0 64 32" fontSize={18} textAnchor="middle" aria-hidden>
      <g className={tone}>{children}</g>
    </svg>
  );
}

/** `kind` is a class of figure.css. */
export function BoxMark(props: Toned & { kind?: string; label?: string }): ReactNode {
  return (
    <Mark tone={props.tone}>
      <rect className={props.kind ?? 'part'} x={4} y={3} width={56} height={26} rx={5} />
      <text x={32} y={16} className={props.kind === 'solid' ? 'inverse' : undefined}>
        {props.label}
      </text>
    </Mark>
  );
}

export function LineMark({ tone, dashes }: Toned & { dashes?: string }): ReactNode {
  return (
    <Mark tone={tone}>
      <path className="wire" d="M4 16H60" strokeDasharray={dashes} />
    </Mark>
  );
}

export function CurveMark({ tone }: Toned): ReactNode {
  return (
    <Mark tone={tone}>
      <path className="wire" d="M4 22 14 18 22 24 32 6 42 23 50 17 60 21" />
    </Mark>
  );
}

export function DotMark({ tone, hollow }: Toned & { hollow?: boolean }): ReactNode {
  return (
    <Mark tone={tone}>
      <circle className={hollow ? 'wire' : 'solid'} cx={32} cy={16} r={7} />
    </Mark>
  );
}

export function TextMark({ tone, children }: Toned & { children: string }): ReactNode {
  return (
    <Mark tone={tone}>
      <text className="toned strong" x={32} y={16}>
        {children}
      </text>
    </Mark>
  );
}

/** For a symbol that is drawn around the origin, as those of `glyphs.tsx` are at 0, 0. */
export function CentredMark({ tone, children }: Toned & { children: ReactNode }): ReactNode {
  return (
    <Mark tone={tone}>
      <g transform="translate(32 16)">{children}</g>
    </Mark>
  );
}

/** Numbered boxes in a row, one for each tone. */
export function TonesMark({ tones, from }: { tones: readonly string[]; from: number }): ReactNode {
  const pitch = 62 / tones.length;
  return (
    <Mark>
      {tones.map((tone, index) => (
        <g key={tone} className={tone} transform={`translate(${(index + 0.5) * pitch + 1} 16)`}>
          <rect
            className="cell marked"
            x={1 - pitch / 2}
            y={-12}
            width={pitch - 2}
            height={24}
            rx={3}
          />
          <text>{from + index}</text>
        </g>
      ))}
    </Mark>
  );
}

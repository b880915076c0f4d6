import type { ReactNode } from 'react';
import type { Operation, QuarterTrace } from '../../../build/engine/engine.js';
import { Adder, Label, laneTone, Rotation, Xor } from '../../ui/glyphs.tsx';
import { BitStrip } from './BitStrip.tsx';
import { Circuit } from './Circuit.tsx';
import { CELL, rowMiddle, translate } from './layout.ts';
import type { Layout } from './layout.ts';
import { WordCell } from './WordCell.tsx';
import { item, LETTERS } from './stateWords.ts';

const TONE = laneTone(0);
const STATEMENT_X = [0, 112, 224];
const WORDS_X = 406;

/** As RFC 8439 writes it. */
function statement(operation: Operation): string {
  const target = item(LETTERS, operation.target);
  if (operation.kind === 'rotate') return `${target} <<<= ${operation.bits};`;
  return `${target} ${operation.kind === 'add' ? '+' : '^'}= ${item(LETTERS, operation.source)};`;
}

function Listing({ trace, done }: { trace: QuarterTrace; done: number }): ReactNode {
  return (
    <g className="tone-accent">
      <text className="strong" x={4} y={16}>
        The code
      </text>
      <rect className="group" x={1} y={CELL.top} width={384} height={352} rx={7} />
      {trace.workings.map(({ operation }, index) => {
        const x = item(STATEMENT_X, index % 3) + 6;
        const y = 104 + Math.floor(index / 3) * 72;
        const current = index === done - 1;
        return (
          <g key={index}>
            {current && (
              <rect
                className="cell marked"
                x={x}
                y={y - 22}
                width={operation.kind === 'rotate' ? 148 : 108}
                height={44}
                rx={7}
              />
            )}
            <text
              className={`mono ${current ? 'strong' : index < done ? '' : 'soft'}`}
              x={x + 7}
              y={y}
              fontSize={24}
            >
              {statement(operation)}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** What the three symbols mean, before the first is used. */
function SymbolLegend({ layout }: { layout: Layout }): ReactNode {
  const symbols = [
    [<Adder key="add" x={0} y={0} radius={15} />, 'add, dropping any carry out of bit 31'],
    [<Xor key="xor" x={0} y={0} radius={15} />, 'XOR, bit by bit'],
    [<Rotation key="rotate" x={0} y={0} bits={7} />, 'rotate left, here by 7 bits'],
  ] as const;
  return symbols.map(([symbol, meaning], place) => (
    <g
      key={meaning}
      transform={translate([layout.shape === 'wide' ? 440 : 50, layout.strip + 36 + place * 48])}
    >
      {symbol}
      <text x={40} fontSize={24}>
        {meaning}
      </text>
    </g>
  ));
}

interface QuarterSceneProps {
  layout: Layout;
  trace: QuarterTrace;
  done: number;
}

/** The code, the four words as they stand, the circuit, and the last operation's bits. */
export function QuarterScene({ layout, trace, done }: QuarterSceneProps): ReactNode {
  const working = trace.workings[done - 1];
  return (
    <>
      <g transform={translate(layout.state)}>
        <Listing trace={trace} done={done} />
        <Label className="strong" x={WORDS_X + CELL.width / 2} y={16}>
          Words now
        </Label>
        <g className={TONE} data-testid="state">
          {item(trace.states, done).map((value, row) => {
            const written = working?.operation.target === row;
            return (
              <g key={row} transform={translate([WORDS_X, rowMiddle(row) - CELL.height / 2])}>
                <WordCell
                  name={item(LETTERS, row)}
                  note=""
                  value={value}
                  changed={written ? working.changed : 0}
                  look={written ? 'active' : 'filled'}
                />
              </g>
            );
          })}
        </g>
      </g>
      <g transform={translate(layout.circuit)}>
        <Circuit
          title="The circuit"
          inputs={item(trace.states, 0)}
          workings={trace.workings}
          done={done}
          highlightsLast
          tone={TONE}
          narrow={layout.shape === 'narrow'}
        />
      </g>
      {working ? (
        <BitStrip key={done} layout={layout} working={working} tone={TONE} />
      ) : (
        <SymbolLegend layout={layout} />
      )}
    </>
  );
}

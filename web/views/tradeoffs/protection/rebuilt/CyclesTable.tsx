import type { ReactNode } from 'react';
import { REBUILT } from '../../../../core/figures/protectionPairs.ts';
import { formatNumber } from '../../../../core/text/numbers.ts';
import type { Choosing } from '../Arrow.tsx';
import { cyclesPerBlock, randomBits } from './comparisons.ts';

const COLUMNS = ['Cycles a block', 'Random bits a cycle'];

/** The paper's cycles and random bits, each with ours beside it. */
export function CyclesTable({ chosen, onChoose }: Choosing): ReactNode {
  return (
    <table className="rebuilt-cycles">
      <thead>
        <tr>
          <td rowSpan={2} />
          {COLUMNS.map((title) => (
            <th key={title} scope="colgroup" colSpan={2}>
              {title}
            </th>
          ))}
        </tr>
        <tr className="soft">
          {COLUMNS.flatMap((title) =>
            ['paper, published', 'ours, simulated'].map((source) => (
              <th key={title + source} scope="col">
                {source}
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {REBUILT.map((rebuilt) => {
          const { name, cyclesPerBlock: cycles, randomBitsPerCycle: bits } = rebuilt.published;
          const pairs = [
            [cycles, cyclesPerBlock(rebuilt)],
            [bits, randomBits(rebuilt)],
          ] as const;
          return (
            <tr key={name} className={name === chosen ? 'chosen' : undefined}>
              <th scope="row">
                <button type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
                  {name}
                </button>
              </th>
              {pairs.flatMap(([theirs, ours], place) => [
                <td key={`paper${place}`}>{formatNumber(theirs)}</td>,
                <td key={`ours${place}`}>
                  {ours === theirs ? formatNumber(ours) : <b>{formatNumber(ours)}</b>}
                </td>,
              ])}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

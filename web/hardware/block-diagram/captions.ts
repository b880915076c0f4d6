/** A block diagram in words. */
import { groups, sum } from 'd3-array';
import type { Level, Operator } from '../../../build/engine/engine.js';
import { localName } from '../../core/instance.ts';
import { listed } from '../../core/text/listed.ts';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import { bitCount, fullName } from './blocks.ts';
import type { Block } from './blocks.ts';
import type { Changes } from './changes.ts';
import type { Graph } from './graph.ts';
import { totalBits } from './sizes.ts';

const MOST_NAMED = 2;
const OPERATORS: Record<Operator, string> = {
  multiply: 'multiplication',
  add: 'addition',
  xor: 'XOR',
  gate: 'AND or OR gates',
  multiplex: 'multiplexers',
};

interface Shown {
  level: Level;
  graph: Graph;
  changes: Changes;
}

export function changedIn({ members }: Block, changes: Changes): number {
  return changes(members.flatMap(({ signals }) => signals));
}

const canStore = ({ kind }: Block): boolean => kind === 'register' || kind === 'instance';

/** What the last clock edge changed in this level, and where most of that was. */
export function changeSentence({ level, graph, changes }: Shown): string {
  const stores = graph.blocks.filter(canStore);
  const bits = sum(stores, totalBits);
  const name = localName(level.path) || 'the design';
  if (bits === 0) return `There are no registers in ${name}: its outputs follow its inputs.`;
  const changed = stores
    .map((block) => ({ block, count: changedIn(block, changes) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const total = sum(changed, ({ count }) => count);
  const whole = `${counted(bits, 'register bit')}${level.path ? ` in ${name}` : ''}`;
  if (total === 0) return `This cycle changes none of the ${whole}.`;

  const place = (block: Block): string => {
    const lit = block.members.filter(({ signals }) => changes(signals) > 0).length;
    if (block.members.length === 1) return block.title;
    return `${lit} ${lit === 1 ? 'copy' : 'copies'} of ${block.title}`;
  };
  const named = changed.slice(0, MOST_NAMED);
  const rest = total - sum(named, ({ count }) => count);
  const places = named.map(
    ({ block, count }) => `${count === total ? 'all' : formatNumber(count)} in ${place(block)}`,
  );
  if (rest > 0) places.push(`${formatNumber(rest)} elsewhere`);
  return `${formatNumber(total)} of the ${whole} ${total === 1 ? 'changes' : 'change'}: ${listed(places)}.`;
}

function nameOf(block: Block, { blocks }: Graph): string {
  if (block.kind !== 'logic') return fullName(block);
  return `logic block ${blocks.filter(({ kind }) => kind === 'logic').indexOf(block) + 1}`;
}

function describeWires(graph: Graph): string {
  const chains = graph.blocks
    .filter(({ chained }) => chained)
    .map((block) => `Each of ${fullName(block)} feeds the next.`);
  const wires = groups(graph.links, ({ from }) => from).map(([from, links]) => {
    const sinks = links.map(({ to, signals, logic }) => {
      const bits = signals.length > 0 ? ` with ${counted(bitCount(signals), 'bit')}` : '';
      return `${nameOf(to, graph)}${bits}${logic ? ' through logic' : ''}`;
    });
    const holds = from.operators?.map((operator) => OPERATORS[operator]) ?? [];
    return `${nameOf(from, graph)}${holds.length > 0 ? `, with ${listed(holds)},` : ''} feeds ${listed(sinks)}.`;
  });
  return [...wires, ...chains].join(' ');
}

export function describeFrame(shown: Shown): string {
  const { level, graph, changes } = shown;
  const parts = graph.blocks.filter(canStore).map((block) => {
    const bits = totalBits(block);
    const state = `${formatNumber(changedIn(block, changes))} of ${counted(bits, 'bit')} changed`;
    return `${block.kind === 'register' ? 'Register' : 'Instance'} ${fullName(block)}: ${bits > 0 ? state : 'logic only'}.`;
  });
  return [`Module ${level.module}.`, changeSentence(shown), ...parts, describeWires(graph)].join(
    ' ',
  );
}

/** What a level's block diagram shows: its blocks, and the wires between them. */
import { cross, greatest, groups, intersection, rollups, union } from 'd3-array';
import type {
  Connection,
  Level,
  Operator,
  SignalBits,
  Terminal,
} from '../../../build/engine/engine.js';
import { bitCount, blocksOf, pathIn } from './blocks.ts';
import type { Block } from './blocks.ts';

/** Every connection from one block to another. */
export interface Link {
  from: Block;
  to: Block;
  /** The bits that it carries. What leaves a logic block has no name, so there are none. */
  signals: SignalBits[];
  /** Whether it is a bus of data, and not a control wire. */
  isData: boolean;
  /** What the level's own logic holds on the way, if it passes through any. */
  logic?: Operator[];
}

export interface Graph {
  blocks: Block[];
  links: Link[];
  /** How many control wires a crowded level has. They are drawn only on request. */
  optionalWires: number;
}

const NARROWEST_BUS = 8;
/** A level with more wires than this is crowded. */
const MOST_WIRES = 16;
const ARITHMETIC: readonly Operator[] = ['multiply', 'add', 'xor'];

/** The netlist marks asynchronous resets, but a synchronous one is known only by its name. */
export function isReset(port: string): boolean {
  return /^(i_|[asn]_?)?(rst|reset)_?[nb]?_?i?$/i.test(port);
}

function merged(signals: readonly SignalBits[]): SignalBits[] {
  const either = (copies: SignalBits[]): number[] => {
    const words: number[] = [];
    for (const { bits } of copies)
      bits.forEach((word, place) => (words[place] = (word | (words[place] ?? 0)) >>> 0));
    return words;
  };
  return rollups(signals, either, ({ signal }) => signal).map(([signal, bits]) => ({
    signal,
    bits,
  }));
}

interface End {
  terminal: Terminal;
  block: Block;
  /** Its member's place in the block. */
  place: number;
}

type Resolved = Omit<Connection, 'from' | 'to'> & { from: End; to: End };

function resolve({ wiring }: Level, blocks: readonly Block[]): Resolved[] {
  const members = new Map(
    blocks.flatMap((block) =>
      block.members.map(({ name }, place) => [`${block.kind} ${name}`, { block, place }] as const),
    ),
  );
  const ends = wiring.terminals.map((terminal): End | undefined => {
    const { kind, instance, name } = terminal;
    const member = members.get(instance === undefined ? `${kind} ${name}` : `instance ${instance}`);
    return member && !(kind === 'input' && isReset(name)) ? { ...member, terminal } : undefined;
  });
  return wiring.connections.flatMap((connection) => {
    const [from, to] = [ends[connection.from], ends[connection.to]];
    return from && to ? [{ ...connection, from, to }] : [];
  });
}

/** Marks the groups that are chains, and returns the connections that this does not account for. */
function withoutChains(blocks: readonly Block[], connections: Resolved[]): Resolved[] {
  const isStep = ({ from, to }: Resolved): boolean =>
    from.block === to.block && to.place === from.place + 1;
  for (const block of blocks) {
    const steps = connections.filter((one) => one.from.block === block && isStep(one));
    const fed = new Set(steps.map(({ to }) => to.place));
    block.chained = fed.size > 0 && fed.size === block.members.length - 1;
  }
  return connections.filter((one) => !(one.from.block.chained && isStep(one)));
}

function linksOf(level: Level, connections: Resolved[]): Link[] {
  const signalsOf = (some: Resolved[]): SignalBits[] =>
    merged(
      some.map(({ from: { terminal }, bits }) => ({
        signal: pathIn(level, [terminal.instance ?? [], terminal.name].flat().join('.')),
        bits,
      })),
    );
  return groups(
    connections,
    ({ from }) => from.block,
    ({ to }) => to.block,
  ).flatMap(([from, sinks]) =>
    sinks.map(([to, all]) => {
      const buses = all.filter(
        (one) =>
          one.coupling !== 'control' && bitCount([{ signal: '', bits: one.bits }]) >= NARROWEST_BUS,
      );
      const main = buses.length > 0 ? buses : all;
      const indirect = main.filter(({ coupling }) => coupling !== 'direct');
      const operators = union(indirect.flatMap((one) => one.to.terminal.operators));
      return {
        from,
        to,
        signals: signalsOf(main),
        isData: buses.length > 0,
        logic: indirect.length > 0 ? [...operators] : undefined,
      };
    }),
  );
}

/** Of links through logic, the sources and sinks that are all joined, and save most wires as one block. */
function fullyJoined(links: readonly Link[]): Link[] | undefined {
  const sinks = groups(links, ({ to }) => to).map(([to, into]) => ({
    to,
    sources: new Set(into.map(({ from }) => from)),
  }));
  const candidates = cross(sinks, sinks, (one, other) => {
    const shared = intersection(one.sources, other.sources);
    const fed = sinks.filter(({ sources }) => [...shared].every((block) => sources.has(block)));
    return { shared, fed, saved: shared.size * fed.length - shared.size - fed.length };
  });
  const best = greatest(candidates, ({ saved }) => saved);
  if (!best || best.saved < 1) return undefined;
  return links.filter(
    ({ from, to }) => best.shared.has(from) && best.fed.some((one) => one.to === to),
  );
}

function throughBlock(id: string, links: readonly Link[], isData: boolean): Link[] {
  const operators = isData ? [...union(links.flatMap(({ logic }) => logic ?? []))] : [];
  const logic: Block = { id, kind: 'logic', title: 'logic', members: [], operators };
  return [
    ...groups(links, ({ from }) => from).map(([from, all]) => ({
      from,
      to: logic,
      signals: merged(all.flatMap(({ signals }) => signals)),
      isData,
    })),
    ...groups(links, ({ to }) => to).map(([to]) => ({ from: logic, to, signals: [], isData })),
  ];
}

/** Gives the level's own logic a block where it does arithmetic, or joins many to many. */
function withLogicBlocks(links: readonly Link[], isData: boolean): Link[] {
  let rest = links.filter((link) => link.isData === isData);
  const gathered: Link[] = [];
  const gather = (some: Link[]): void => {
    gathered.push(...throughBlock(`logic ${isData} ${gathered.length}`, some, isData));
    rest = rest.filter((link) => !some.includes(link));
  };
  for (let some; (some = fullyJoined(rest.filter(({ logic }) => logic)));) gather(some);
  const fed = new Set(gathered.map(({ to }) => to));
  const computed = rest.filter(
    ({ to, logic }) => isData && !fed.has(to) && logic?.some((one) => ARITHMETIC.includes(one)),
  );
  for (const [, some] of groups(computed, ({ to }) => to)) gather(some);
  // Nearly every register keeps its value through a multiplexer, so that loop says nothing.
  const holds = ({ from, to }: Link): boolean =>
    from === to && from.kind === 'register' && from.members.length === 1;
  return [...gathered, ...rest.filter((link) => !holds(link))];
}

/** Says which of a crowded level's control wires to draw. */
export type WireFilter = (link: Link) => boolean;

export function graphOf(level: Level, isWanted: WireFilter): Graph {
  const blocks = blocksOf(level);
  const direct = linksOf(level, withoutChains(blocks, resolve(level, blocks)));
  const [data, control] = [withLogicBlocks(direct, true), withLogicBlocks(direct, false)];
  const crowded = data.length > 1 && data.length + control.length > MOST_WIRES;
  const links = [...data, ...(crowded ? withLogicBlocks(direct.filter(isWanted), false) : control)];
  const joined = links.flatMap(({ from, to }) => [from, to]);
  const isPort = ({ kind }: Block): boolean => kind === 'input' || kind === 'output';
  return {
    blocks: [
      ...union(
        blocks.filter((block) => !isPort(block) || joined.includes(block)),
        joined,
      ),
    ],
    links,
    optionalWires: crowded ? control.length : 0,
  };
}

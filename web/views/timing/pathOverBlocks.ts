/** A critical path and the estimated arrivals, as the lighting of a block diagram. */
import { pairs } from 'd3-array';
import type { Level } from '../../../build/engine/engine.js';
import type { PathElement } from '../../core/figures/measured/types.ts';
import { contains } from '../../core/instance.ts';
import { formatNumber, rounded } from '../../core/text/numbers.ts';
import type { Block, Member } from '../../hardware/block-diagram/blocks.ts';
import type { Lighting } from '../../hardware/block-diagram/BlockShape.tsx';
import type { Graph, Link } from '../../hardware/block-diagram/graph.ts';
import { totalBits } from '../../hardware/block-diagram/sizes.ts';
import { withoutBit } from './captions.ts';
import { departureTimes } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';

type Path = readonly PathElement[];

/** The innermost instance that holds a whole path, given the one in which it starts. */
export function instanceAround(path: Path, start: Level): string | undefined {
  return [...start.ancestors, start.path].findLast((outer) =>
    path.every(({ scope }) => contains({ path: outer }, scope)),
  );
}

function holds(member: Member, { kind, scope, signal }: PathElement): boolean {
  if (member.module !== undefined) return contains(member, scope);
  return (kind === 'launch' || kind === 'capture') && member.path === withoutBit(signal);
}

export function isOnPath(path: Path, { members }: Block): boolean {
  return path.some((element) => members.some((member) => holds(member, element)));
}

/** Synthesis leaves no cell in an instance that only rewires, so a path may skip a block of logic. */
function wiresBetween(from: Block, to: Block, { links }: Graph): Link[] {
  const leaving = links.filter((link) => link.from === from);
  const direct = leaving.filter((link) => link.to === to);
  const ways = leaving
    .filter((first) => totalBits(first.to) === 0)
    .flatMap((first) =>
      links
        .filter((link) => link.from === first.to && link.to === to)
        .map((second) => [first, second]),
    );
  // Of several ways, the path does not say which it takes.
  return direct.length > 0 || ways.length > 1 ? direct : ways.flat();
}

function wiresOf(path: Path, graph: Graph): Link[] {
  const visited = path.flatMap((element) =>
    graph.blocks.flatMap((block) =>
      block.members.filter((member) => holds(member, element)).map((member) => ({ block, member })),
    ),
  );
  return pairs(visited)
    .filter(([last, next]) => last.member !== next.member || last.block.kind === 'register')
    .flatMap(([last, next]) =>
      // A step along a chain is drawn inside its group.
      last.block === next.block && last.block.chained
        ? []
        : wiresBetween(last.block, next.block, graph),
    );
}

/** At time 0, when the path leaves each block, or how many of its bits are late. Then, how many are ready. */
export function timingLighting(
  { path, estimate }: ClockDomain,
  graph: Graph,
  periodNs: number,
  nowNs: number,
): Lighting {
  const byRegister = new Map(estimate.registers.map(({ name, arrivals }) => [name, arrivals]));
  const arrivalsIn = (members: readonly Member[]): number[] =>
    members.flatMap(({ signals }) => signals.flatMap(({ signal }) => byRegister.get(signal) ?? []));
  const times = departureTimes(path);
  const wires = nowNs === 0 ? wiresOf(path, graph) : [];

  function note(members: readonly Member[]): string | undefined {
    const arrivals = arrivalsIn(members);
    if (nowNs > 0) {
      const ready = arrivals.filter((time) => time <= nowNs).length;
      return ready > 0 ? `${formatNumber(ready)} of ${formatNumber(arrivals.length)}` : undefined;
    }
    const late = arrivals.filter((time) => time > periodNs).length;
    if (late > 0) return `${formatNumber(late)} late`;
    const left = times[path.findLastIndex((element) => members.some((one) => holds(one, element)))];
    return left === undefined ? undefined : `at ${rounded(left)} ns`;
  }
  return {
    block: ({ members }) => note(members),
    // A group's cells have no room for a time.
    member: (member) => note([member]) && '•',
    link: (link) => wires.includes(link),
  };
}

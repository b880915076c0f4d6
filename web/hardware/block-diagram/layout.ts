/** Places a graph's blocks and routes its wires, with the Eclipse Layout Kernel. */
import { cross, greatest, max } from 'd3-array';
import type { ELK, ElkExtendedEdge, ElkNode, ElkPort, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { localName } from '../../core/instance.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import type { Box, Point } from '../../ui/glyphs.tsx';
import type { Size } from '../../ui/useSize.ts';
import { bitCount } from './blocks.ts';
import type { Block } from './blocks.ts';
import type { Graph, Link } from './graph.ts';
import { LINE, shortened, sizeOf, totalBits, widthOf } from './sizes.ts';

interface Placed {
  block: Block;
  box: Box;
}

export interface Route {
  link: Link;
  points: Point[];
  junctions: Point[];
  label?: { text: string; centre: Point } | undefined;
}

export interface Layout extends Size {
  blocks: Placed[];
  wires: Route[];
  /** Where the blocks stand whose wires are all control wires, and left out. */
  controlX?: number | undefined;
}

/** The room that a diagram has when presenting. */
export const SLIDE: Size = { width: 1240, height: 346 };
const ARRIVAL_PITCH = 14;
const MARGIN = 4;
const UNWIRED_GAP = 12;

interface Style {
  /** Between blocks, down and across. */
  gaps: [number, number];
  label: (link: Link) => string | undefined;
}

/** A register's own box says how wide it is. */
function busWidth({ from, isData, signals }: Link): string | undefined {
  const bits = bitCount(signals);
  const isKnown = from.kind === 'register' && bits === totalBits(from);
  return isData && bits > 0 && !isKnown ? formatNumber(bits) : undefined;
}

/** What leaves an instance is named after its widest port. Other wires start at their names. */
function busName(link: Link): string | undefined {
  const width = busWidth(link);
  const widest = greatest(link.signals, (one) => bitCount([one]));
  if (!width || !widest || link.from.kind !== 'instance' || link.to.kind === 'output') return width;
  const names = new Set(link.signals.map(({ signal }) => localName(signal)));
  return `${shortened(localName(widest.signal))}${names.size > 1 ? ', …' : ''}: ${width}`;
}

/** From the most telling to the most compact. The first that fits a slide is taken. */
const STYLES: Style[] = [
  { gaps: [26, 22], label: busName },
  { gaps: [16, 16], label: busWidth },
  { gaps: [10, 56], label: () => undefined },
  { gaps: [10, 26], label: () => undefined },
];
const CYCLE_BREAKING = ['GREEDY', 'DEPTH_FIRST'];

function optionsOf({ gaps: [down, across] }: Style, cycleBreaking: string): LayoutOptions {
  return {
    'elk.algorithm': 'layered',
    'elk.edgeRouting': 'ORTHOGONAL',
    'elk.padding': `[top=${MARGIN},left=${MARGIN},bottom=${MARGIN},right=${MARGIN}]`,
    'elk.separateConnectedComponents': 'false',
    'elk.spacing.nodeNode': String(down),
    'elk.spacing.edgeNode': String(Math.max(11, 0.7 * down)),
    'elk.spacing.edgeEdge': String(Math.max(10, 0.6 * down)),
    'elk.spacing.edgeLabel': '2',
    'elk.spacing.nodeSelfLoop': '18',
    'elk.layered.spacing.nodeNodeBetweenLayers': String(across),
    'elk.layered.spacing.edgeNodeBetweenLayers': '18',
    'elk.layered.spacing.edgeEdgeBetweenLayers': '11',
    'elk.layered.edgeLabels.sideSelection': 'ALWAYS_UP',
    'elk.layered.cycleBreaking.strategy': cycleBreaking,
    'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  };
}

const LAYERS: Partial<Record<Block['kind'], string>> = { input: 'FIRST', output: 'LAST' };

/** A block's buses leave from one point, and its control wires from another. Each wire arrives apart. */
function elkGraph(blocks: readonly Block[], links: readonly Link[], style: Style): ElkNode {
  const texts = links.map(style.label);
  const edges = links.map((link, place) => {
    // A bus that branches is labelled once.
    const first = links.findIndex(
      ({ from }, other) => from === link.from && texts[other] === texts[place],
    );
    const text = first === place ? texts[place] : undefined;
    // Where a loop must be broken, a narrow wire is the one that runs backwards.
    const priority = link.isData ? 1 + Math.ceil(Math.log2(1 + bitCount(link.signals))) : 0;
    return {
      id: `link ${place}`,
      sources: [`from ${link.isData} ${link.from.id}`],
      targets: [`to ${place}`],
      labels: text ? [{ text, width: widthOf(text), height: LINE }] : [],
      layoutOptions: { 'elk.layered.priority.direction': String(priority) },
    };
  });
  const ports = (side: string, ids: string[]): ElkPort[] =>
    [...new Set(ids)].map((id) => ({ id, layoutOptions: { 'elk.port.side': side } }));
  const children = blocks.map((block) => {
    const leaving = edges.flatMap(({ sources }, place) =>
      links[place]?.from === block ? sources : [],
    );
    const arriving = edges.flatMap(({ targets }, place) =>
      links[place]?.to === block ? targets : [],
    );
    const { width, height } = sizeOf(block);
    return {
      id: block.id,
      width,
      height: Math.max(height, ARRIVAL_PITCH * (arriving.length + 1)),
      ports: [...ports('EAST', leaving), ...ports('WEST', arriving)],
      layoutOptions: {
        'elk.portConstraints': 'FIXED_SIDE',
        'elk.layered.layering.layerConstraint': LAYERS[block.kind] ?? 'NONE',
      },
    };
  });
  return { id: 'level', children, edges };
}

function routeOf(link: Link, edge: ElkExtendedEdge | undefined): Route {
  const point = ({ x, y }: { x: number; y: number }): Point => [x, y];
  const { text, x = 0, y = 0, width = 0, height = 0 } = edge?.labels?.[0] ?? {};
  return {
    link,
    points: (edge?.sections ?? [])
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(point),
    junctions: (edge?.junctionPoints ?? []).map(point),
    label: text ? { text, centre: [x + width / 2, y + height / 2] } : undefined,
  };
}

/** Blocks that have no wire drawn stand in columns, from `left`. */
function inColumns(blocks: readonly Block[], left: number, tallest: number): Placed[] {
  const placed: Placed[] = [];
  const top = MARGIN + LINE + 2;
  let [x, y] = [left, top];
  for (const block of blocks) {
    const size = sizeOf(block);
    if (y > top && y + size.height > tallest)
      [x, y] = [UNWIRED_GAP + (max(placed, ({ box }) => box.x + box.width) ?? 0), top];
    placed.push({ block, box: { x, y, ...size } });
    y += size.height + UNWIRED_GAP;
  }
  return placed;
}

export async function layOut(
  elk: Pick<ELK, 'layout'>,
  { blocks, links, optionalWires }: Graph,
): Promise<Layout> {
  const ends = new Set(links.flatMap(({ from, to }) => [from, to]));
  const wired = blocks.filter((block) => ends.has(block));
  const unwired = blocks.filter((block) => !ends.has(block));
  const fit = ({ width, height }: Size): number =>
    Math.min(1, SLIDE.width / width, SLIDE.height / height);

  let best: Layout = { width: Infinity, height: Infinity, blocks: [], wires: [] };
  for (const [style, cycleBreaking] of cross(STYLES, CYCLE_BREAKING)) {
    const {
      width = 0,
      height = 0,
      children,
      edges,
    } = await elk.layout({
      ...elkGraph(wired, links, style),
      layoutOptions: optionsOf(style, cycleBreaking),
    });
    const beside = inColumns(
      unwired,
      width + 2 * UNWIRED_GAP,
      Math.max(height, SLIDE.height) - MARGIN,
    );
    const placed = wired.map((block, place) => {
      const { x = 0, y = 0, width = 0, height = 0 } = children?.[place] ?? {};
      return { block, box: { x, y, width, height } };
    });
    const layout = {
      width: Math.max(width, ...beside.map(({ box }) => box.x + box.width + MARGIN)),
      height: Math.max(height, ...beside.map(({ box }) => box.y + box.height + MARGIN)),
      blocks: [...placed, ...beside],
      controlX: optionalWires > 0 ? beside[0]?.box.x : undefined,
      wires: links.map((link, place) => routeOf(link, edges?.[place])),
    };
    if (fit(layout) > fit(best)) best = layout;
    if (fit(best) === 1) break;
  }
  return best;
}

import { pairs, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { stimulusActions } from '../../core/simulation/simulation.ts';
import { laidOut, withoutCanvas } from '../../test-support/blockDiagram.ts';
import { markupOf, textsIn } from '../../test-support/markup.ts';
import { BLOCK_STATES } from '../../test-support/rfc8439.ts';
import { engine, finished } from '../../test-support/simulate.ts';
import { readStimulus } from '../inputs/stimulusParams.ts';
import { BlockDiagram } from './BlockDiagram.tsx';
import { changedIn, changeSentence } from './captions.ts';
import { changesIn, drawnSignals } from './changes.ts';
import { graphOf } from './graph.ts';
import { SLIDE } from './layout.ts';
import { totalBits } from './sizes.ts';

async function changesAt(simulation, graph, cycle) {
  const first = Math.max(cycle - 1, simulation.progress.firstCycle);
  return changesIn(await simulation.frames(first, cycle, drawnSignals(graph)));
}

withoutCanvas();

const undrawn = (id) => ({ ...requireDesign(id), drawing: undefined });
const run = (design) => finished(design, stimulusActions(design, readStimulus({}, 64).stimulus));
const distance = (a, b) =>
  (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll('0', '').length;
const stores = ({ blocks }) =>
  blocks.filter(({ kind }) => kind === 'register' || kind === 'instance');

test('the final addition changes the bits in which the RFC’s two states differ', async () => {
  const design = undrawn('comb-4qr');
  const diagram = await laidOut(design, 'u_block');
  const changes = await changesAt(await run(design), diagram.graph, 22);
  const bits = distance(BLOCK_STATES.afterRounds.join(''), BLOCK_STATES.output.join(''));
  const frame = { ...diagram, cycle: 22, changes };
  expect(changeSentence(frame)).toContain(`${bits} in state_q`);
  expect(textsIn(markupOf(<BlockDiagram frame={frame} />))).toEqual(
    expect.arrayContaining([`${bits} of 512`, 'initial_q', '512 bits', 'u_quarter ×4']),
  );
});

test.each([
  ['pipe-5', 'u_block'],
  ['ti-1qr', ''],
  ['pfau-mem', 'gen_cores.u_rounds.gen_core[0].gen_memory.u_core'],
  ['aead', 'u_core'],
])('%s, “%s”: each part counts the changes of the registers under its name', async (id, path) => {
  const design = undrawn(id);
  const graph = graphOf(await engine.level(design, path), () => true);
  const simulation = await run(design);
  const registers = (await engine.outline(design)).signals.filter(
    ({ kind }) => kind === 'register',
  );
  const under = (path) => registers.filter(({ name }) => `${name}.`.startsWith(path && `${path}.`));
  expect(sum(stores(graph), totalBits)).toBe(sum(under(path), ({ width }) => width));

  let seen = 0;
  for (const cycle of [1, 2, 7, 19]) {
    const changes = await changesAt(simulation, graph, cycle);
    const [before, after] = await simulation.frames(
      cycle - 1,
      cycle,
      registers.map(({ name }) => name),
    );
    for (const member of stores(graph).flatMap(({ members }) => members)) {
      const expected = sum(under(member.path), ({ name }) =>
        distance(before.hex(name), after.hex(name)),
      );
      expect(changes(member.signals), `${member.path}, cycle ${cycle}`).toBe(expected);
      seen += expected;
    }
  }
  expect(seen).toBeGreaterThan(0);
  const atStart = await changesAt(simulation, graph, simulation.progress.firstCycle);
  expect(sum(graph.blocks, (block) => changedIn(block, atStart))).toBe(0);
});

const overlap = (a, b) =>
  a.x < b.x + b.width - 1 &&
  b.x < a.x + a.width - 1 &&
  a.y < b.y + b.height - 1 &&
  b.y < a.y + a.height - 1;
const between = ([x1, y1], [x2, y2]) => ({
  x: Math.min(x1, x2),
  y: Math.min(y1, y2),
  width: Math.abs(x2 - x1),
  height: Math.abs(y2 - y1),
});

test.each([
  ['pipe-20', 'u_block', 'u_stage', 20],
  ['ti-4qr', 'u_block', 'u_adder', 16],
  ['ti-4qr', 'u_masks', 'u_lfsr', 34],
  ['aead', 'u_core.u_poly', 'u_mac', 4],
])(
  '%s, %s: about a slide, with %s as one block and no wire through any',
  async (id, path, title, copies) => {
    const { layout } = await laidOut(undrawn(id), path);
    expect(layout.blocks.find(({ block }) => block.title === title).block.members).toHaveLength(
      copies,
    );
    expect(Math.max(layout.width / SLIDE.width, layout.height / SLIDE.height)).toBeLessThan(1.25);
    const boxOf = new Map(layout.blocks.map(({ block, box }) => [block, box]));
    const boxes = [...boxOf.values()];
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    for (const { link, points } of layout.wires) {
      const [from, to] = [boxOf.get(link.from), boxOf.get(link.to)];
      expect(Math.abs(points[0][0] - from.x - from.width)).toBeLessThan(2);
      expect(Math.abs(points.at(-1)[0] - to.x)).toBeLessThan(2);
      expect(
        pairs(points, between).filter((piece) => boxes.some((box) => overlap(piece, box))),
      ).toEqual([]);
    }
  },
);

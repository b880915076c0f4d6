import { expect, test } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { graphOf } from '../../hardware/block-diagram/graph.ts';
import { engine } from '../../test-support/simulate.ts';
import { pathSentence } from './captions.ts';
import { loadClockDomain, slacks } from './clockDomain.ts';
import { instanceAround, timingLighting } from './pathOverBlocks.ts';

async function shown(id) {
  const design = { ...requireDesign(id), drawing: undefined };
  const domain = await loadClockDomain(engine, design, design.clocks[0]);
  const around = instanceAround(domain.path, await engine.level(design, domain.path[0].scope));
  const graph = graphOf(await engine.level(design, around), () => true);
  const notes = (periodNs, nowNs) => {
    const lighting = timingLighting(domain, graph, periodNs, nowNs);
    return graph.blocks.flatMap((block) => lighting.block(block) ?? []);
  };
  return { domain, around, graph, notes };
}

test.each(['comb-4qr', 'unroll-2', 'pipe-5', 'ti-4qr', 'pfau-mem', 'aead'])(
  '%s with no drawing: the last time on the diagram is the path’s, and its counts are the slack table’s',
  async (id) => {
    const { domain, around, notes } = await shown(id);
    const { pathNs, estimate } = domain;
    const drawn = requireDesign(id);
    expect(pathSentence(domain)).toBe(
      pathSentence(await loadClockDomain(engine, drawn, drawn.clocks[0])),
    );
    const times = notes(pathNs, 0).map((note) => Number(/^at (.*) ns$/.exec(note)[1]));
    expect(Math.max(...times) / pathNs).toBeCloseTo(1, 1.9);

    const within = slacks(estimate, pathNs / 2).filter(({ name }) =>
      name.startsWith(around && `${around}.`),
    );
    const total = (texts) => texts.reduce((sum, text) => sum + parseInt(text.replace(',', '')), 0);
    expect(total(notes(pathNs / 2, 0).filter((note) => note.endsWith('late')))).toBe(
      within.reduce((sum, { lateBits }) => sum + lateBits, 0),
    );
    expect(total(notes(pathNs, pathNs))).toBe(within.reduce((sum, { bits }) => sum + bits, 0));
  },
);

test('a path runs along the wires between its blocks, and through one that only rewires', async () => {
  const { domain, graph } = await shown('comb-4qr');
  const scopes = ['u_block', 'u_block.gen_unit[1].gen_combinatorial.u_quarter', 'u_block'];
  const path = ['launch', 'carry', 'capture'].map((kind, place) => ({
    kind,
    scope: scopes[place],
    signal: 'u_block.state_q[3]',
    logicNs: 1,
    routingNs: 0,
  }));
  const lit = graph.links.filter(timingLighting({ ...domain, path }, graph, 100, 0).link);
  expect(lit.map(({ from, to }) => `${from.title} > ${to.title}`).sort()).toEqual([
    'state_q > u_router',
    'u_quarter > u_router',
    'u_router > state_q',
    'u_router > u_quarter',
  ]);
});

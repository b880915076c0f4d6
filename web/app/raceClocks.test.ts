// The Race and Timing views must agree on a design's clock.
import { expect, test } from 'vitest';
import { requireDesign } from '../core/catalogue.ts';
import { measuredFigures } from '../core/figures/measured/figures.ts';
import { nodeEngine } from '../core/simulation/node.ts';
import { clockOf } from '../views/race/clocks.ts';
import { loadClockDomain } from '../views/timing/clockDomain.ts';

test.each(['comb-4qr', 'pipe-21-wide', 'ti-prefix-4qr', 'aead', 'pfau-reg-x4'])(
  '%s races on the ECP5 at nextpnr’s clock, or else at the timing view’s estimate',
  async (id) => {
    const design = requireDesign(id);
    const { ecp5 } = measuredFigures(design);
    const { unscaledNs } = await loadClockDomain(nodeEngine(), design, 'clk_i');
    const routed = ecp5?.outcome === 'routed' && !ecp5.stale;
    expect(clockOf(design, 'measured')).toMatchObject({
      part: 'ECP5',
      provenance: routed ? 'measured' : 'estimated',
      mhz: Number((routed ? ecp5.usableMhz.clk_i : 1000 / unscaledNs).toPrecision(3)),
    });
  },
);

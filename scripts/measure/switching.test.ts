import { expect, test } from 'vitest';
import { requireDesign } from '../../web/core/catalogue.ts';
import { protectionFigures } from '../../web/core/figures/measured/protection.ts';
import { countSwitching } from './switching.ts';

test.for(['comb-4qr', 'acorn', 'ketje-jr-ti'])(
  'the simulator still counts what is committed for %s',
  async (id, { skip }) => {
    const design = requireDesign(id);
    const { stale, switching } = protectionFigures(design).breakdown;
    skip(stale);
    expect(await countSwitching(design)).toEqual(switching);
  },
);

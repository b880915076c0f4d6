/** Answers about masked gadgets. */
import { presetText } from '../../gadgets/presets.ts';
import type { PresetId } from '../../gadgets/presets.ts';
import type { MaskingQuery } from '../queries.ts';
import { yesOrNo } from './context.ts';
import type { Answerers } from './context.ts';

export const MASKING: Answerers<MaskingQuery> = {
  async uniform({ gadget, output, carryIn }, { gadgets }) {
    const subject = { source: presetText(gadget as PresetId), carryIn };
    const { rows } = await gadgets.ask(subject, 'uniformityTable', output.split(','));
    return yesOrNo(rows.every(({ uniform }) => uniform));
  },
  async arrivalLeaks({ order }, { gadgets }) {
    const subject = { source: presetText('lc-and') };
    const arrivals = await gadgets.ask(subject, 'arrivals', order, 'cleared');
    return yesOrNo(arrivals.some((arrival) => arrival.leaks));
  },
};

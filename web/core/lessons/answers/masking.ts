/** Answers about masked gadgets. */
import { allCases } from '../../gadgets/cases.ts';
import { presetText } from '../../gadgets/presets.ts';
import type { PresetId } from '../../gadgets/presets.ts';
import type { MaskingQuery } from '../queries.ts';
import { simulated, yesOrNo } from './context.ts';
import type { Answerers } from './context.ts';

export const MASKING: Answerers<MaskingQuery> = {
  async uniform({ gadget, output, carryIn }, { gadgets }) {
    const subject = { source: presetText(gadget as PresetId), carryIn };
    const { rows } = await gadgets.ask(subject, 'uniformityTable', output.split(','));
    return yesOrNo(rows.every(({ uniform }) => uniform));
  },
  async gadgetCorrect({ gadget }, { gadgets }) {
    const { wrongResult } = await gadgets.ask(
      { source: presetText(gadget as PresetId) },
      'verdicts',
    );
    return yesOrNo(!wrongResult);
  },
  async gadgetLeaks({ gadget, model }, { gadgets }) {
    const subject = { source: presetText(gadget as PresetId) };
    return yesOrNo((await gadgets.ask(subject, 'leakingWires', model)).length > 0);
  },
  async ones({ gadget: id, wire, secret, when }, { gadgets }) {
    const { logic, inputs } = await gadgets.ask({ source: presetText(id as PresetId) }, 'gadget');
    const watched = logic.wires.findIndex(({ name }) => name === wire);
    const input = inputs.findIndex(({ name }) => name === secret);
    if (watched < 0) throw new Error(`The gadget ${id} has no wire “${wire}”.`);
    if (input < 0) throw new Error(`The gadget ${id} has no input “${secret}”.`);
    const cases = await allCases(gadgets, id as PresetId);
    return simulated(
      cases.filter((each) => Number(each.inputs[input]) === when && each.wires[watched]).length,
    );
  },
  async arrivalLeaks({ order }, { gadgets }) {
    const subject = { source: presetText('lc-and') };
    const arrivals = await gadgets.ask(subject, 'arrivals', order, 'cleared');
    return yesOrNo(arrivals.some((arrival) => arrival.leaks));
  },
};

import { describe, expect, test } from 'vitest';
import { inCycles } from '../../../core/power/experiment.ts';
import { partsExperiment, rankParts } from '../../../core/power/ranking.ts';
import { timelineOf } from '../../../core/power/timeline.ts';
import { assessHere } from '../../../core/runner/same-thread/node.ts';
import { setupOf, shaped } from '../../../test-support/oscilloscope.ts';
import { findingsOf } from '../../../core/power/phaseFindings.ts';

describe('leakage lines up with its event', () => {
  async function assessed(changes) {
    const setup = setupOf('aead', { ...shaped(1, 12, 32), ...changes });
    const experiment = { setup, count: 2000, order: 1 };
    const assessment = inCycles(experiment, await assessHere(experiment));
    return {
      experiment,
      findings: findingsOf(timelineOf(setup.design, assessment.description), assessment, 1),
    };
  }

  test.each([
    ['key', true, 'key', /^u_registers\.word_q$/],
    ['nonce', true, 'nonce', /^u_registers\.word_q$/],
    // The bus takes the first word early, and holds it until the core can.
    ['aad', true, 'oneTimeKey', /^u_registers\.word_q$/],
    ['aad', false, 'aad', /^u_core\.word_q$/],
    ['message', false, 'message', /^u_core\./],
  ])(
    'a random %s, ports %s, first shows in the %s phase',
    async (campaign, ports, phase, register) => {
      const { experiment, findings } = await assessed({ campaign, ports });
      const first = findings.find(({ leaking }) => leaking.length > 0);
      expect(first.phase).toBe(phase);
      const [cause] = rankParts(await assessHere(partsExperiment(experiment, first.leaking[0], 1)));
      expect(cause.name).toMatch(register);
    },
  );

  test('and nothing leaks when nothing varies', async () => {
    const { findings } = await assessed({ campaign: 'control' });
    expect(findings.flatMap(({ leaking }) => leaking)).toEqual([]);
  });
});

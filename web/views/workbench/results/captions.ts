/** What the workbench says about its results. */
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { hasOwnPorts } from '../../../core/design.ts';
import { tText } from '../../../core/statistics/captions.ts';
import { counted } from '../../../core/text/numbers.ts';
import { checkText } from '../../../core/workbench/captions.ts';
import type { Leakage, Tested } from '../analysis/useLeakage.ts';
import type { Results } from '../analysis/useResults.ts';
import type { Panel } from '../params.ts';

export function mhzText(mhz: number): string {
  return `${Number(mhz.toPrecision(3))} MHz`;
}

export function peakText({ test }: Tested): string | undefined {
  return test && tText(Math.abs(test.peak?.t ?? NaN));
}

/** Such as “, where it was 12”. Empty if there is nothing to compare with. */
function against(now: string, before: string | undefined, verb = 'was'): string {
  if (before === undefined) return '';
  return before === now ? ', as before' : `, where it ${verb} ${before}`;
}

function leakageText({ compiled }: Results, { now, before }: Leakage): string {
  const [leak] = compiled.value?.design.findings.timingLeaks ?? [];
  if (leak) return `The timing depends on ${leak.input ?? 'the data'}, which is itself a leak.`;
  if (!now?.test)
    return now?.acquisition.status === 'running'
      ? 'The leakage test is running…'
      : 'The leakage test has no result.';
  const { order, count } = now.acquisition.experiment;
  const kind = `${order === 1 ? 'first' : 'second'}-order leakage`;
  const verdicts = {
    detected: `The design shows ${kind}`,
    notDetected: `No ${kind} is detected`,
    inconclusive: `The test for ${kind} is inconclusive`,
    undefined: 'Nothing varies',
  };
  const peak = peakText(now) ?? '';
  return `${verdicts[now.test.outcome]} in ${counted(count, 'trace')}: the largest |t| is ${peak}${against(peak, before && peakText(before))}.`;
}

function panelText(panel: Panel, results: Results, leakage: Leakage): string {
  const { check, compiled, area } = results;
  const design = compiled.value?.design;
  if (compiled.isStale || !design || panel === 'check') return '';
  if (panel === 'leakage') return leakageText(results, leakage);
  if (panel === 'run') {
    const [now = '', before] = [check.value, check.before].map((one) =>
      one?.cycles === undefined ? undefined : counted(one.cycles, 'cycle'),
    );
    return `${hasOwnPorts(design) ? 'An operation' : hasOtherCipher(design) ? 'A text of 64 bytes' : 'The first block'} takes ${now}${against(now, before, 'took')}.`;
  }
  if (panel === 'area') {
    if (area.isStale || !area.value)
      return results.now?.areaFailure
        ? 'Synthesis gave no result.'
        : 'Synthesis is counting the LUTs…';
    const luts = counted(area.value.luts, 'LUT');
    return `The design uses ${luts}${against(luts, area.before && counted(area.before.luts, 'LUT'), 'used')}.`;
  }
  const [now, before] = [design, compiled.before?.design].map(
    (one) => one?.findings.estimatedMhz && mhzText(one.findings.estimatedMhz),
  );
  return now
    ? `The estimated clock is ${now}${against(now, before || undefined)}.`
    : 'No path joins two registers, so the design has no clock rate.';
}

export function headingOf(panel: Panel, results: Results, leakage: Leakage): string {
  const { now, state, check } = results;
  if (now?.problems) {
    const topic = now.problems[0]?.topic;
    if (topic === 'parameters')
      return `These parameters are not possible. ${now.problems[0]?.message}`;
    return topic === 'ports'
      ? 'The set-up does not fit the design. The reason is below the editor.'
      : `It does not compile: ${counted(now.problems.length, 'problem')}, listed below the editor.`;
  }
  if (state.activity === 'stopped' && !now?.compiled)
    return state.failure ?? 'Compiling was cancelled. Your text is kept.';
  if (!check.value)
    return state.activity === 'loading'
      ? 'Loading Yosys, which reads the Verilog. You can edit already.'
      : 'Compiling…';
  if (check.isStale) return 'The text has changed, so these results are out of date. Compiling…';
  const { verdict } = check.value;
  const detail = panelText(panel, results, leakage);
  if (!detail || verdict === 'wrong' || verdict === 'unfinished') return checkText(check.value);
  return `The output is ${verdict === 'right' ? 'right' : 'not checked'}. ${detail}`;
}

/** What the view says about its acquisitions. Every verdict is read from a result. */
import { titleWithId } from '../../core/designNames.ts';
import { toHex } from '../../core/text/hex.ts';
import { orderOf } from '../../ui/plots/lanes.ts';
import { tText } from '../../core/statistics/captions.ts';
import { FIGURE_21 } from '../../core/figures/published/tvla.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { stimulusOf } from '../../core/power/inputs.ts';
import { cycleAt } from '../../core/power/positions.ts';
import { DEFAULT_PROBE, PROBE_SETTINGS } from '../../core/power/probe.ts';
import { campaignOf, defaultSetup, takesVectors } from '../../core/power/setup.ts';
import type { Rounds, Setup } from '../../core/power/setup.ts';
import { listed } from '../../core/text/listed.ts';
import { countedText, MODEL_NAMES, probeText, vectorText } from '../../core/power/captions.ts';
import type { Order, OrderResult } from '../../core/statistics/result.ts';
import { counted, formatNumber } from '../../core/text/numbers.ts';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { hasOwnPorts } from '../../core/design.ts';

export const ORDER_WORDS: Record<Order, string> = { 1: 'first', 2: 'second', 3: 'third' };

/** What each order of the t-test compares. */
export const COMPARED: Record<Order, string> = { 1: 'average', 2: 'spread', 3: 'skewness' };

export function testOf(
  acquisition: Acquisition | undefined,
  order: Order,
): OrderResult | undefined {
  return acquisition?.assessment && orderOf(acquisition.assessment.result, order);
}

export function leaks(acquisition: Acquisition, order: Order): boolean {
  return acquisition.status === 'done' && testOf(acquisition, order)?.outcome === 'detected';
}

export function nameOf({ experiment: { setup } }: Acquisition): string {
  return setup.randomness ? setup.design.id : `${setup.design.id} with masks off`;
}

/** For a heading: the design's title, and then its id. */
export function titleOf({ experiment: { setup } }: Acquisition): string {
  const { title, id } = setup.design;
  return `${title === id ? id : titleWithId(setup.design)}${setup.randomness ? '' : ' with masks off'}`;
}

function peakText({ peak }: OrderResult): string {
  return `max |t| ${tText(Math.abs(peak?.t ?? NaN))}`;
}

/** For a plot's corner: in full, then in fewer words. */
export function notesOf(acquisition: Acquisition, order: Order): string[] {
  if (acquisition.status === 'failed') return ['not recorded'];
  const test = testOf(acquisition, order);
  if (!test) return [acquisition.status === 'running' ? 'starting…' : 'cancelled'];
  const traces = `at ${counted(acquisition.tracesDone, 'trace')}`;
  if (!test.peak) return ['t is undefined: nothing varies', 't is undefined'];
  const peak = peakText(test);
  if (acquisition.status !== 'done') return [`${peak} ${traces}`, peak];
  if (test.outcome === 'inconclusive')
    return [`${peak} · inconclusive ${traces}`, `${peak} · inconclusive`, 'inconclusive'];
  const [some, brief] = leaks(acquisition, order) ? ['', 'leaks'] : ['no ', 'none detected'];
  return [
    `${peak} · ${some}${ORDER_WORDS[order]}-order leakage detected ${traces}`,
    `${peak} · ${some}${ORDER_WORDS[order]}-order leakage detected`,
    `${peak} · ${brief}`,
    peak,
  ];
}

/** A heading for acquisitions that have no verdict, if they have none. */
export function unfinishedText(acquisitions: readonly Acquisition[]): string | undefined {
  const having = (wanted: Acquisition['status']): string =>
    listed(
      acquisitions
        .filter(({ status }) => status === wanted)
        .map(acquisitions.length > 1 ? nameOf : titleOf),
    );
  if (having('running')) return `Recording ${having('running')}…`;
  if (having('cancelled')) return `Cancelled, so there is no verdict on ${having('cancelled')}.`;
  return having('failed') ? `${having('failed')} could not be recorded.` : undefined;
}

export function verdictText(acquisition: Acquisition, order: Order): string {
  const test = testOf(acquisition, order);
  const [name, kind] = [titleOf(acquisition), `${ORDER_WORDS[order]}-order leakage`];
  if (!test?.peak || !acquisition.assessment)
    return `${name}: no test is possible, since nothing varies. Add some noise.`;
  const traces = `at ${counted(acquisition.tracesDone, 'trace')}`;
  const peak = `t = ${tText(test.peak.t)} in cycle ${formatNumber(cycleAt(acquisition.assessment.description, test.peak.sample))}`;
  if (leaks(acquisition, order)) return `${name}: ${kind} detected ${traces}, peaking at ${peak}.`;
  if (test.outcome === 'inconclusive')
    return `${name}: the ${ORDER_WORDS[order]}-order test is inconclusive ${traces}${test.crossings > 0 ? `, with ${peak}` : ''}. Record more.`;
  return `${name}: no ${kind} detected ${traces}${test.crossings > 0 ? `; chance can explain ${peak}` : ''}.`;
}

export function figureVerdictText(acquisitions: readonly Acquisition[], order: Order): string {
  function names(wanted: OrderResult['outcome']): string {
    const found = acquisitions.filter(
      (acquisition) => testOf(acquisition, order)?.outcome === wanted,
    );
    if (found.length === acquisitions.length)
      return wanted === 'notDetected' ? 'any of the three' : 'all three';
    const kinds = FIGURE_21.filter(({ design }) =>
      found.some(({ experiment }) => experiment.setup.design.id === design),
    ).map(({ name }) => name.toLowerCase());
    return kinds.length > 0 ? `the ${listed(kinds)} design${kinds.length > 1 ? 's' : ''}` : '';
  }
  const kind = `${ORDER_WORDS[order]}-order leakage`;
  const [leaking, quiet, untested] = [names('detected'), names('notDetected'), names('undefined')];
  const unsure = names('inconclusive');
  const clauses = [
    leaking && `${kind} detected in ${leaking}`,
    quiet && (leaking ? `none in ${quiet}` : `no ${kind} detected in ${quiet}`),
    unsure &&
      (leaking || quiet
        ? `inconclusive in ${unsure}`
        : `the ${ORDER_WORDS[order]}-order test is inconclusive in ${unsure}`),
    untested && `nothing varies in ${untested}`,
  ];
  const off = acquisitions.some(({ experiment }) => !experiment.setup.randomness);
  const traces = counted(acquisitions[0]?.tracesDone ?? 0, 'trace');
  return `${off ? 'With masks off, at' : 'At'} ${traces}: ${clauses.filter(Boolean).join('; ')}.`;
}

export const PUBLISHED_TEXT = `On a real chip, the largest |t| was ${listed(FIGURE_21.map(({ peak, name }) => `${peak} (${name.toLowerCase()})`))}.`;

function roundsText({ first, last }: Rounds): string {
  return first === last ? `round ${first}` : `rounds ${first}–${last}`;
}

function lengthText(setup: Setup): string {
  if (takesVectors(setup.design))
    return `. As in Diehl et al.’s test, a trace is ${vectorText(setup)}`;
  const block = setup.design.periodBlocks > 1 ? ' of block 1' : '';
  return setup.span.kind === 'rounds' ? `, ${roundsText(setup.span)}${block}` : '';
}

/** The experiments on one screen differ only in their design. */
export function settingsText([experiment]: readonly Experiment[]): string {
  if (!experiment) return '';
  const { setup } = experiment;
  const probe = setup.probe ? ` Probe: ${probeText(setup.probe)}.` : '';
  return `${MODEL_NAMES[setup.model]}, noise ${setup.noise}${lengthText(setup)}.${probe} ${campaignOf(setup).title}.`;
}

export function captionOf(
  experiments: readonly Experiment[],
  acquisitions: readonly Acquisition[],
): string {
  const each = acquisitions.flatMap((acquisition) =>
    acquisition.assessment
      ? `${nameOf(acquisition)}: ${counted(acquisition.tracesDone, 'trace')} of ${countedText(acquisition.assessment.description)}.`
      : [],
  );
  return [
    `Simulated, seed ${experiments[0]?.setup.seed}.`,
    settingsText(experiments),
    ...each,
  ].join(' ');
}

function inputOptions({ design, fixed, messages }: Setup): string[] {
  // Its bench file has them.
  if (hasOwnPorts(design)) return [];
  const { key, nonce, counter, message, authentication } = stimulusOf(fixed);
  const hex = (bytes: Uint8Array): string => toHex(bytes) || '""';
  return [
    `--key ${hex(key)}`,
    `--nonce ${hex(nonce)}`,
    `--counter ${counter}`,
    `--plaintext ${hex(message)}`,
    ...(authentication ? [`--aad ${hex(authentication.aad)}`, `--messages ${messages}`] : []),
  ];
}

function probeOptions({ probe }: Setup): string[] {
  if (!probe) return [];
  const changed = PROBE_SETTINGS.filter((name) => probe[name] !== DEFAULT_PROBE[name]);
  const flagOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
  return ['--probe', ...changed.map((name) => `--${flagOf(name)} ${probe[name]}`)];
}

/** The command that writes the same files. */
export function commandOf({ setup, count }: Experiment): string {
  const { design, span, model, noise, campaign, seed, ports, randomness } = setup;
  const usual = defaultSetup(design);
  const usualInputs = inputOptions(usual);
  const options = [
    `${design.origin.source === 'user' ? '--bench bench.yaml' : `--design ${design.id}`} --count ${count} --seed ${seed}`,
    span.kind === 'rounds' && `--rounds ${span.first}-${span.last}`,
    model !== usual.model && `--model ${model}`,
    noise !== usual.noise && `--noise ${noise}`,
    campaign !== usual.campaign && `--campaign ${campaign.replaceAll('$', '\\$')}`,
    ports !== usual.ports && !hasOwnPorts(design) && (ports ? '--ports' : '--no-ports'),
    !randomness && '--no-randomness',
    ...probeOptions(setup),
    ...inputOptions(setup).filter((option) => !usualInputs.includes(option)),
    takesVectors(design)
      ? '--fobos capture'
      : '--out traces.npy --labels labels.npy --inputs inputs.npy',
    '--trs traces.trs',
  ];
  return `chacha-lab traces ${options.filter(Boolean).join(' ')}`;
}

/** What the view says about its acquisitions. Every verdict is read from a result. */
import { toHex } from '../../core/text/hex.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { orderOf } from '../../ui/plots/lanes.ts';
import { tText, whole } from '../../core/statistics/captions.ts';
import { FIGURE_21 } from '../../core/figures/published/tvla.ts';
import type { Experiment } from '../../core/power/experiment.ts';
import { DEFAULT_SETUP } from '../../core/power/setup.ts';
import type { Rounds, Setup } from '../../core/power/setup.ts';
import { VECTOR_SETUP } from '../../core/power/vector.ts';
import { listed } from '../../core/text/listed.ts';
import { CAMPAIGN_NAMES, MODEL_NAMES, scopeText, vectorText } from '../../core/power/captions.ts';
import type { Order, OrderResult } from '../../core/statistics/result.ts';
import { counted } from '../../core/text/numbers.ts';
import type { Settings } from './params.ts';
import type { Acquisition } from './useAcquisitions.ts';

export const ORDER_WORDS: Record<Order, string> = { 1: 'first', 2: 'second', 3: 'third' };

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
  return setup.randomness ? setup.design : `${setup.design} without randomness`;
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
    listed(acquisitions.filter(({ status }) => status === wanted).map(nameOf));
  if (having('running')) return `Recording ${having('running')}…`;
  if (having('cancelled')) return `Cancelled, so there is no verdict on ${having('cancelled')}.`;
  return having('failed') ? `${having('failed')} could not be recorded.` : undefined;
}

export function verdictText(acquisition: Acquisition, order: Order): string {
  const test = testOf(acquisition, order);
  const [name, kind] = [nameOf(acquisition), `${ORDER_WORDS[order]}-order leakage`];
  if (!test?.peak) return `${name}: no test is possible, since nothing varies. Add some noise.`;
  const traces = `at ${counted(acquisition.tracesDone, 'trace')}`;
  const peak = `t = ${tText(test.peak.t)} in cycle ${whole(test.peak.sample)}`;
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
    return listed(found.map(({ experiment }) => experiment.setup.design));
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
  return `${off ? 'Randomness off, at' : 'At'} ${traces}: ${clauses.filter(Boolean).join('; ')}.`;
}

export const PUBLISHED_TEXT = `The thesis measured ${listed(FIGURE_21.map(({ peak }) => peak))} on an FPGA.`;

function roundsText({ first, last }: Rounds): string {
  return first === last ? `round ${first}` : `rounds ${first}–${last}`;
}

export function settingsText(
  { model, noise, rounds, campaign }: Settings,
  [acquisition]: readonly Acquisition[],
): string {
  const setup = acquisition?.experiment.setup;
  const length = setup?.vector
    ? `. As in Diehl et al.’s test, a trace is ${vectorText(setup)}`
    : `, ${roundsText(rounds)}`;
  return `${MODEL_NAMES[model]}, noise ${noise}${length}. ${CAMPAIGN_NAMES[campaign]}.`;
}

export function captionOf(settings: Settings, acquisitions: readonly Acquisition[]): string {
  const each = acquisitions.flatMap((acquisition) =>
    acquisition.assessment
      ? `${nameOf(acquisition)}: ${counted(acquisition.tracesDone, 'trace')} of ${scopeText(acquisition.assessment.description)}.`
      : [],
  );
  return [`Simulated, seed ${settings.seed}.`, settingsText(settings, acquisitions), ...each].join(
    ' ',
  );
}

function inputOptions({ fixed, vector }: Pick<Setup, 'fixed' | 'vector'>): string[] {
  const { key, nonce, counter, message } = fixed;
  const hex = (bytes: Uint8Array): string => toHex(bytes) || '""';
  const isUsual = !message.some(Boolean) && (!vector || message.length === BLOCK_BYTES);
  return [
    `--key ${toHex(key)}`,
    `--nonce ${toHex(nonce)}`,
    `--counter ${counter}`,
    isUsual ? '' : `--plaintext ${hex(message)}`,
    ...(vector ? [`--aad ${hex(vector.aad)}`, `--messages ${vector.messages}`] : []),
  ];
}

/** The command that writes the same files. */
export function commandOf({ setup, count }: Experiment): string {
  const { design, span, model, noise, campaign, seed, ports, randomness, vector } = setup;
  const usual = { ...DEFAULT_SETUP, ...(vector && VECTOR_SETUP) };
  const usualInputs = inputOptions({
    ...usual,
    fixed: { ...usual.fixed, message: new Uint8Array(BLOCK_BYTES) },
  });
  const options = [
    `--design ${design} --count ${count} --seed ${seed}`,
    span.kind === 'rounds' && `--rounds ${span.first}-${span.last}`,
    model !== usual.model && `--model ${model}`,
    noise !== usual.noise && `--noise ${noise}`,
    campaign !== usual.campaign && `--campaign ${campaign}`,
    ports !== usual.ports && (ports ? '--ports' : '--no-ports'),
    !randomness && '--no-randomness',
    ...inputOptions(setup).filter((option) => !usualInputs.includes(option)),
    vector ? '--fobos capture' : '--out traces.npy --labels labels.npy --inputs inputs.npy',
  ];
  return `chacha-lab traces ${options.filter(Boolean).join(' ')}`;
}

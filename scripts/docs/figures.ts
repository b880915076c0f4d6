/** Runs a campaign on the oscilloscope, and reads the figures that the manual gives. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { requireDesign } from '../../web/core/catalogue.ts';
import type { Design } from '../../web/core/design.ts';
import { inCycles } from '../../web/core/power/experiment.ts';
import type { Assessment } from '../../web/core/power/experiment.ts';
import { findingsOf } from '../../web/core/power/phaseFindings.ts';
import { partsExperiment, rankParts } from '../../web/core/power/ranking.ts';
import { defaultSetup, takesVectors } from '../../web/core/power/setup.ts';
import { timelineOf } from '../../web/core/power/timeline.ts';
import { assessHere } from '../../web/core/runner/same-thread/node.ts';
import type { Order, OrderResult } from '../../web/core/statistics/result.ts';
import { inProject } from '../support/paths.ts';
import { NOISE, SEED, USUAL_TRACES } from './campaigns.ts';
import type { Campaign } from './campaigns.ts';

const HASHED_TRACES = 1024;
const VERDICT_RULES = ['evidence', 'score', 'significance', 'verdict'].map(
  (name) => `wasm/crates/statistics/src/${name}.rs`,
);

export interface Peak {
  /** The largest |t|, to one decimal. */
  t: number;
  outcome: OrderResult['outcome'];
}

export interface Place {
  cycle: number;
  order: Order;
}

export interface Figures {
  cycles: number;
  threshold: number;
  /** Of each order, or for an authenticated cipher of each phase. */
  peaks: Record<string, Peak>;
  /** With the register or gates whose own |t| is largest there. */
  leak?: Place & { source: string };
}

/** Tests every cycle, or each register and group of gates in one cycle. */
export async function assess(campaign: Campaign, partsAt?: Place): Promise<Assessment> {
  const { model, random, rounds, masks = true, ports, keyByte, traces = USUAL_TRACES } = campaign;
  const setup = defaultSetup(requireDesign(campaign.design));
  Object.assign(setup, { seed: campaign.seed ?? SEED, noise: NOISE, randomness: masks });
  if (model) setup.model = model;
  if (random) setup.campaign = random;
  if (rounds) setup.span = { kind: 'rounds', first: rounds[0], last: rounds[1] };
  if (ports !== undefined) setup.ports = ports;
  if (keyByte !== undefined)
    setup.fixed = { ...setup.fixed, key: new Uint8Array(32).fill(keyByte) };
  if (campaign.shortVector) {
    setup.messages = 1;
    setup.fixed = { ...setup.fixed, aad: new Uint8Array(3), text: new Uint8Array() };
  }
  const whole = { setup, count: traces, order: campaign.order ?? 3 } as const;
  const experiment = partsAt ? partsExperiment(whole, partsAt.cycle, partsAt.order) : whole;
  return inCycles(experiment, await assessHere(experiment));
}

const peakOf = (t: number, outcome: Peak['outcome']): Peak => ({
  t: Number(Math.abs(t).toFixed(1)),
  outcome,
});

/** The place is the peak of the lowest order that leaks. */
export function byOrder({ result }: Assessment): [Figures['peaks'], Place | undefined] {
  const peaks = result.orders.map(
    ({ order, peak, outcome }) => [`Order ${order}`, peakOf(peak?.t ?? 0, outcome)] as const,
  );
  const lowest = result.orders.find(({ outcome }) => outcome === 'detected');
  return [
    Object.fromEntries(peaks),
    lowest?.peak ? { cycle: lowest.peak.sample, order: lowest.order } : undefined,
  ];
}

/** The place is the first cycle that leaks. */
function byPhase(design: Design, assessment: Assessment): [Figures['peaks'], Place | undefined] {
  const findings = findingsOf(timelineOf(design, assessment.description), assessment, 1);
  const peaks = findings.map(
    ({ title, peak, leaking }) =>
      [title, peakOf(peak, leaking.length > 0 ? 'detected' : 'notDetected')] as const,
  );
  const cycles = findings.flatMap(({ leaking }) => leaking);
  return [
    Object.fromEntries(peaks),
    cycles.length > 0 ? { cycle: Math.min(...cycles), order: 1 } : undefined,
  ];
}

async function sourceAt(campaign: Campaign, place: Place): Promise<string> {
  const [part] = rankParts(await assess(campaign, place));
  if (!part) throw new Error(`Nothing varies in cycle ${place.cycle} of ${campaign.design}.`);
  const name = `\`${part.name.split('.').slice(-2).join('.')}\``;
  return part.isRegister ? name : `gates in ${name}`;
}

export async function figuresFrom(
  campaign: Campaign,
  { description, result }: Assessment,
  [peaks, place]: [Figures['peaks'], Place | undefined],
): Promise<Figures> {
  return {
    cycles: description.sampleCount,
    threshold: Number(result.correctedThreshold.toFixed(2)),
    peaks,
    leak: place && { ...place, source: await sourceAt(campaign, place) },
  };
}

export async function figuresOf(campaign: Campaign): Promise<Figures> {
  const assessment = await assess(campaign);
  const design = requireDesign(campaign.design);
  const found = takesVectors(design) ? byPhase(design, assessment) : byOrder(assessment);
  return figuresFrom(campaign, assessment, found);
}

/** Changes with any value of t, but not with rounding in its last digits. */
function checksumOf({ description, result }: Assessment): unknown {
  const weighted = (sum: number, t: number, sample: number): number =>
    Number.isFinite(t) ? sum + Math.abs(t) * (sample + 1) : sum;
  return [
    description.parts.map(({ name }) => name),
    result.orders.map(({ t }) => t.reduce(weighted, 0).toPrecision(8)),
  ];
}

/**
 * A hash of the figures and of what they depend on. The t of the campaign's first traces stands for
 * the design, the power model and the statistic, so that a change which alters no trace costs no run.
 */
export async function hashOf(campaign: Campaign, figures: Figures): Promise<string> {
  const { cycles, threshold, peaks, leak } = figures;
  const start = { ...campaign, traces: HASHED_TRACES };
  const parts = [
    [cycles, threshold, peaks, leak],
    checksumOf(await assess(start)),
    leak && checksumOf(await assess(start, leak)),
    VERDICT_RULES.map((file) => readFileSync(inProject(file), 'utf8').replace(/\/\/.*|\s/g, '')),
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);
}

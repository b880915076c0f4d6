/** The campaigns that each design of Diehl et al.'s ciphers gets, and the verdicts that must hold. */
import { CAESAR_FAMILY } from '../../../hdl/catalogue/designs/caesar/common.ts';
import { DESIGNS } from '../../../web/core/catalogue.ts';
import type { Design } from '../../../web/core/design.ts';
import { SEED, titleOf, USUAL_TRACES } from '../../docs/campaigns.ts';
import type { Campaign } from '../../docs/campaigns.ts';
import { logicOf } from './store.ts';
import type { Result, Results } from './store.ts';

export const CHECK = '--check';
const PAPER_TRACES = 2000;
const GLITCH_TRACES = 10_000;
const SHORT_GLITCH_TRACES = 200_000;
/** A |t| that is less than this above the threshold may be chance, among so many campaigns. */
const DOUBTFUL_MARGIN = 1;

export const FAMILY = DESIGNS.filter(({ origin }) => origin.family.name === CAESAR_FAMILY.name);

export function isLeakageOption(argument: string): boolean {
  return argument === CHECK || FAMILY.some(({ id }) => id === argument);
}

export const TABLES = [
  'plain',
  'protected',
  'key',
  'masks-off',
  'glitches',
  'short-glitches',
  'variants',
] as const;

export interface Trial {
  table: (typeof TABLES)[number];
  campaign: Campaign;
  /** At first order. Without one, the result is only reported. */
  must?: 'leak' | 'stay quiet';
}

function usualTrials({ id, protection }: Design): Trial[] {
  const short = { design: id, order: 2, traces: PAPER_TRACES } as const;
  const long = { ...short, traces: USUAL_TRACES };
  const glitches = { ...short, model: 'glitch', ports: false, traces: GLITCH_TRACES } as const;
  // The ports alone would leak their public data, so the core must also leak without them.
  const leaking = (table: Trial['table'], campaign: Campaign): Trial[] => [
    { table, campaign, must: 'leak' },
    { table, campaign: { ...campaign, ports: false }, must: 'leak' },
  ];
  if (!protection) return leaking('plain', short);
  if (protection.builtToLeak)
    return [short, long, glitches].map((campaign) => ({ table: 'variants', campaign }));
  return [
    { table: 'protected', campaign: long, must: 'stay quiet' },
    ...leaking('masks-off', { ...short, masks: false }),
    { table: 'key', campaign: { ...long, random: 'key' }, must: 'stay quiet' },
    { table: 'glitches', campaign: glitches },
    {
      table: 'short-glitches',
      campaign: { ...glitches, shortVector: true, traces: SHORT_GLITCH_TRACES },
    },
  ];
}

function outcomeOf(result: Result | undefined): string | undefined {
  return result && ('refusal' in result ? 'refused' : result.peaks['Order 1']?.outcome);
}

function isDoubtful(result: Result | undefined): boolean {
  if (!result || 'refusal' in result || outcomeOf(result) === 'notDetected') return false;
  return (result.peaks['Order 1']?.t ?? 0) < result.threshold + DOUBTFUL_MARGIN;
}

/** A doubtful result is decided by four times as many new traces, which double a real leak's t. */
export function trialsOf(design: Design, results: Results): Trial[] {
  return usualTrials(design).flatMap((trial) => {
    const { table, campaign, must } = trial;
    if (must !== 'stay quiet' || !isDoubtful(results[titleOf(campaign)])) return trial;
    const repeated = { ...campaign, traces: 4 * USUAL_TRACES, seed: SEED + 1 };
    return [
      { table, campaign },
      { table, campaign: repeated, must },
    ];
  });
}

/** The campaigns that have not been run on the design as it is now. */
export function staleCampaigns(design: Design, results: Results): Campaign[] {
  const logic = logicOf(design);
  return trialsOf(design, results)
    .map(({ campaign }) => campaign)
    .filter((campaign) => results[titleOf(campaign)]?.logic !== logic);
}

/** A sentence for each verdict that does not hold. Campaigns that have not been run are left out. */
export function failuresOf(design: Design, results: Results): string[] {
  const trials = trialsOf(design, results).map(({ campaign, must }) => {
    const title = titleOf(campaign);
    return { title, must, outcome: outcomeOf(results[title]) };
  });
  const failures = trials
    .filter(({ must, outcome }) => must && outcome)
    .filter(({ must, outcome }) => outcome !== (must === 'leak' ? 'detected' : 'notDetected'))
    .map(({ title, must }) => `${title} must ${must} at first order, but does not.`);
  const showsNothing = trials.every(
    ({ outcome }) => outcome && outcome !== 'detected' && outcome !== 'refused',
  );
  if (design.protection?.builtToLeak && showsNothing)
    failures.push(`\`${design.id}\` is built to leak, but no campaign shows it.`);
  return failures;
}

/** The choices that the three scenes share, all held in the address. */
import { useMemo } from 'react';
import { choiceParam, listParam, useParams } from '../../ui/params.ts';
import type { Param, SetParams, Values } from '../../ui/params.ts';
import { boundsOf, boundText, FPGAS, PROTECTIONS, usualRounds } from './limits.ts';
import type { Limits } from './limits.ts';
import { METRIC_IDS, metricOf, SOURCES } from './metrics.ts';
import type { MetricId, Source } from './metrics.ts';
import { LARGEST_LIMIT } from './typedLimit.ts';
import { DESIGN_ID_PARAM, findListed } from '../../hardware/designs.ts';

export const ROUND_COUNTS = [20, 12, 8];

/** In a link: a positive number, with or without thousands separators. */
function readBound(text: string): number | undefined {
  const plain = /^\d{1,3}([, ]\d{3})+(\.\d+)?$/.test(text) ? text.replace(/[, ]/g, '') : text;
  const value = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : 0;
  return value > 0 && value < LARGEST_LIMIT ? value : undefined;
}

const boundParam: Param<number> = { fallback: 0, format: String, parse: readBound };
const BOUND_PARAMS = Object.fromEntries(METRIC_IDS.map((id) => [id, boundParam])) as Record<
  MetricId,
  Param<number>
>;

export function sourceOfPart(name: string): Source | undefined {
  return SOURCES.find((source) => FPGAS[source].some((part) => part.name === name));
}

export const PARAMS = {
  figures: choiceParam('published', SOURCES),
  design: DESIGN_ID_PARAM,
  pins: listParam([], (ids) => new Set(ids).size === ids.length && ids.every(findListed)),
  protection: choiceParam('any', PROTECTIONS),
  /** 0 means the source's default. */
  rounds: choiceParam<number>(0, ROUND_COUNTS),
  /** At most one part for each source. */
  fits: listParam([], (names) => {
    const sources = new Set(names.map(sourceOfPart));
    return sources.size === names.length && !sources.has(undefined);
  }),
  ...BOUND_PARAMS,
  /**
   * `luts` and `efficiency` apply to the current source. These keep the values for the other kind
   * of FPGA.
   */
  otherLuts: boundParam,
  otherEfficiency: boundParam,
};

export type Choices = Values<typeof PARAMS>;
export type SetChoices = SetParams<typeof PARAMS>;

export const NO_LIMITS: Partial<Choices> = {
  protection: 'any',
  rounds: 0,
  fits: [],
  otherLuts: 0,
  otherEfficiency: 0,
  ...Object.fromEntries(METRIC_IDS.map((id) => [id, 0])),
};

/** The changes that show another source. The Artix-7 and Virtex-7 have the same slices and LUTs; the ECP5 does not. */
export function switchedTo(figures: Source, choices: Choices): Partial<Choices> {
  if ((figures === 'measured') === (choices.figures === 'measured')) return { figures };
  const { luts, efficiency, otherLuts, otherEfficiency } = choices;
  return {
    figures,
    luts: otherLuts,
    efficiency: otherEfficiency,
    otherLuts: luts,
    otherEfficiency: efficiency,
  };
}

/** The limits that are kept for another source, in words. */
export function limitsSetAside(choices: Choices): string[] {
  const onEcp5 = choices.figures === 'measured';
  const kept = [
    ['slices', onEcp5 ? choices.slices : 0],
    ['luts', choices.otherLuts],
    ['efficiency', choices.otherEfficiency],
  ] as const;
  return [
    ...kept
      .filter(([, value]) => value > 0)
      .map(([id, value]) =>
        boundText({ metric: metricOf(onEcp5 ? 'published' : 'measured', id), value }),
      ),
    ...choices.fits
      .filter((name) => sourceOfPart(name) !== choices.figures)
      .map((name) => `fits the ${name}`),
  ];
}

export function limitsOf(choices: Choices): Limits {
  const usual = usualRounds(choices.figures);
  return {
    bounds: boundsOf(choices.figures, choices, choices.fits),
    protection: choices.protection,
    rounds: choices.rounds || usual,
    roundsRaised: choices.rounds > usual,
  };
}

export function useChoices(): [Choices, SetChoices, Limits] {
  const [choices, set] = useParams(PARAMS);
  return [choices, set, useMemo(() => limitsOf(choices), [choices])];
}

/** The choices that the three scenes share, all held in the address. */
import { useMemo } from 'react';
import { DESIGNS, findDesign } from '../../hdl/catalogue.ts';
import { choiceParam, listParam, useParams } from '../ui/params.ts';
import type { Param, SetParams, Values } from '../ui/params.ts';
import { boundsOf, FPGAS, PROTECTIONS } from './limits.ts';
import type { Limits } from './limits.ts';
import { METRIC_IDS, SOURCES } from './metrics.ts';
import type { MetricId } from './metrics.ts';

export const MOST_PINS = 4;
export const ROUND_COUNTS = [20, 12, 8];

/** A positive number, with or without thousands separators. */
export function readBound(text: string): number | undefined {
  const plain = /^\d{1,3}([, ]\d{3})+(\.\d+)?$/.test(text) ? text.replace(/[, ]/g, '') : text;
  const value = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : 0;
  return value > 0 && value < 1e12 ? value : undefined;
}

const boundParam: Param<number> = { fallback: 0, format: String, parse: readBound };
const BOUND_PARAMS = Object.fromEntries(METRIC_IDS.map((id) => [id, boundParam])) as Record<
  MetricId,
  Param<number>
>;

const PARAMS = {
  figures: choiceParam('published', SOURCES),
  design: choiceParam<string>(
    '',
    DESIGNS.map(({ id }) => id),
  ),
  pins: listParam(
    [],
    (ids) => new Set(ids).size === ids.length && ids.length <= MOST_PINS && ids.every(findDesign),
  ),
  protection: choiceParam('any', PROTECTIONS),
  /** 0 is the usual for the source. */
  rounds: choiceParam<number>(0, ROUND_COUNTS),
  fits: choiceParam<string>(
    '',
    Object.values(FPGAS).flatMap((parts) => parts.map(({ name }) => name)),
  ),
  ...BOUND_PARAMS,
};

export type Choices = Values<typeof PARAMS>;
export type SetChoices = SetParams<typeof PARAMS>;

export const NO_LIMITS: Partial<Choices> = {
  protection: 'any',
  rounds: 0,
  fits: '',
  ...Object.fromEntries(METRIC_IDS.map((id) => [id, 0])),
};

/** Limits on area mean nothing on the other part. */
export const NO_AREA_LIMITS: Partial<Choices> = { fits: '', slices: 0, luts: 0, efficiency: 0 };

export function useChoices(): [Choices, SetChoices, Limits] {
  const [choices, set] = useParams(PARAMS);
  const limits = useMemo(
    () => ({
      bounds: boundsOf(choices.figures, choices, choices.fits),
      protection: choices.protection,
      // Pfau et al. print figures for ChaCha8 alone.
      rounds: choices.rounds || (choices.figures === 'virtex7' ? 8 : 20),
    }),
    [choices],
  );
  return [choices, set, limits];
}

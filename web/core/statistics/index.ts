/** The list of statistics. */
import { ByValue } from './by-value/byValue.ts';
import { Histogram } from './histogram.ts';
import { Joint } from './joint.ts';
import { Recovery } from './recovery/recovery.ts';
import type { StatisticClass } from './statistic.ts';
import { TTest } from './tTest.ts';

export const STATISTICS = {
  tTest: TTest,
  histogram: Histogram,
  joint: Joint,
  recovery: Recovery,
  byValue: ByValue,
} satisfies Record<string, StatisticClass<never>>;

type Classes = typeof STATISTICS;

/** A statistic's name in the list, with its options. */
export type StatisticSpec = {
  [Kind in keyof Classes]: { kind: Kind } & ConstructorParameters<Classes[Kind]>[0];
}[keyof Classes];

export type StatisticOf<Spec extends StatisticSpec> = InstanceType<Classes[Spec['kind']]>;

export function classOf({ kind }: StatisticSpec): StatisticClass<StatisticSpec> {
  return STATISTICS[kind] as StatisticClass<StatisticSpec>;
}

import { WAVEFORM_PARAMS } from '../../hardware/waveform/params.ts';
import { MODELS } from '../../core/power/setup.ts';
import { choiceParam, flagParam, integerParam, orNull, textParam } from '../../ui/params.ts';
import type { SetParams, Values } from '../../ui/params.ts';

const PANELS = ['check', 'run', 'path', 'area', 'leakage'] as const;
export type Panel = (typeof PANELS)[number];
export const TRACE_COUNTS = [2000, 20_000, 100_000, 1_000_000];
export const SPEEDS = [1, 2, 5, 15, 60];

/** With any of these and no project in the path, the address starts a new project. */
export const START_PARAMS = ['design', 'template', 'exercise', 'edit'];

const cycleParam = orNull(integerParam(0, -(2 ** 16), 2 ** 31 - 1));

export const PARAMS = {
  pane: orNull(
    choiceParam<'source' | 'changes' | 'setup'>('source', ['source', 'changes', 'setup']),
  ),
  file: textParam(),
  /** The first line of any that a link from the Source view marks. */
  line: { ...integerParam(0, 0, 2 ** 24), parse: (text: string) => parseInt(text) || undefined },
  panel: orNull(choiceParam<Panel>('check', PANELS)),
  /** Gives the results the editor's room too. */
  wide: flagParam(),
  show: choiceParam('schematic', ['schematic', 'waveform']),
  cycle: cycleParam,
  speed: choiceParam(2, SPEEDS),
  instance: textParam(),
  ...WAVEFORM_PARAMS,
  model: choiceParam('distance', MODELS),
  campaign: textParam(),
  traces: choiceParam(100_000, TRACE_COUNTS),
  masks: choiceParam('on', ['on', 'off']),
  order: choiceParam(1, [1, 2]),
  spike: cycleParam,
};

export type Params = Values<typeof PARAMS>;
export type SetWorkbenchParams = SetParams<typeof PARAMS>;

import { integerParam, listParam } from '../../ui/params.ts';
import type { Values } from '../../ui/params.ts';

export const MAX_ADDED_SIGNALS = 24;
/** Each step halves or doubles the cycles in view. */
export const ZOOM_RANGE = { least: -3, most: 8 };

export const WAVEFORM_PARAMS = {
  signals: listParam([], (names) => names.length <= MAX_ADDED_SIGNALS),
  waveZoom: integerParam(0, ZOOM_RANGE.least, ZOOM_RANGE.most),
};

export type WaveformParams = Values<typeof WAVEFORM_PARAMS>;

/** The worker that makes one measurement for the oscilloscope's first scenes. */
import { expose } from 'comlink';
import { measure } from './measure.ts';

const service = { measure };

export type MeasureService = typeof service;

expose(service);

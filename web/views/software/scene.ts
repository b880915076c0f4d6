/** What the view asks of a scene. */
import type { ReactNode } from 'react';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import type { Lab } from '../../core/software/lab.ts';
import type { DeckScene } from '../../ui/deck/deck.ts';
import type { Change, Params, FrameSettings, Settings } from './params.ts';

/** A figure is two panels: side by side on a projector, and one above the other on a phone. */
export const PANEL_HEIGHT = 540;
export const PANEL_GAP = 30;
export const HALF = 605;
export const MAJOR = 700;
export const MINOR = 510;

export interface Slide {
  /** `^` raises the digits after it. */
  heading: string;
  /** The frame in words. */
  description: string;
  /** Where the figures come from, for an export. */
  source: string;
  provenance: readonly ('simulated' | 'estimated' | 'published')[];
  readout?: string;
  controls?: ReactNode;
  widths: readonly [number, number];
  panels: readonly [ReactNode, ReactNode];
}

export interface SceneContext {
  settings: Settings;
  stimulus: Stimulus;
  lab: Lab;
  change: Change;
}

export interface Scene extends DeckScene<Params, FrameSettings> {
  /** Offers the form for ChaCha20's inputs. */
  hasStimulus?: boolean;
  prepare(stage: SceneContext): Promise<Slide>;
}

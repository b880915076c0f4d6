/** What the view asks of a scene. */
import type { ReactNode } from 'react';
import type { Lab } from '../../core/gadgets/lab.ts';
import type { DeckScene } from '../../ui/deck/deck.ts';
import type { Choices, Overrides, Params } from './params.ts';
import type { RtlPlace } from './rtl.ts';

export const WIDTH = 1240;
export const HEIGHT = 540;

export interface FrameSettings extends Choices {
  /** How far the scene has got: terms evaluated, or columns revealed. */
  progress: number;
  /** Times that the frames so far have drawn new masks. It is added to the seed. */
  redraws: number;
  /** The frame asks a question. Its answer is left out of the page, and the next frame shows it. */
  asking: boolean;
}

export interface Settings extends FrameSettings {
  source: string;
  /** The screen is an upright phone's, on which a picture of the full width pans. */
  narrow?: boolean;
}

export type Frame = Partial<FrameSettings>;
export type Change = (changes: Partial<Overrides & { source: string }>) => void;

export interface Picture {
  /** The frame in words. */
  description: string;
  drawing: ReactNode;
  /** Less than the full width only on a narrow screen. */
  width?: number;
  /** A taller picture scrolls. */
  height?: number;
  /** The middle of the part under discussion, which a phone keeps in view. */
  centreX?: number | undefined;
  /** Where the figures come from, if they are not simulated by the masking engine. */
  published?: string;
  simulated?: string;
}

export interface Slide {
  heading: string;
  controls?: ReactNode;
  rtl?: RtlPlace | undefined;
  picture?: Picture;
  /** In place of a picture. */
  body?: ReactNode;
  /** Moves the probe to the next or previous wire. */
  moveProbe?: (direction: 1 | -1) => void;
}

export interface Scene extends DeckScene<Params, FrameSettings> {
  /** The user's choices that last from frame to frame. A step resets the others. */
  kept?: readonly (keyof Choices)[];
  prepare(settings: Settings, lab: Lab, change: Change): Slide | Promise<Slide>;
}

/** Everything that the three files are written from: a lesson with its pictures, links and answers. */
import type { Answer } from '../../../core/lessons/judge.ts';
import type { Lesson, Step } from '../../../core/lessons/lesson.ts';
import type { Address } from '../../../ui/address.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** It has no white margin, and `x` and `y` say where in the view it was. */
export interface Bitmap extends Box {
  png: Uint8Array;
}

export interface Picture {
  bitmap: Bitmap;
  /** The view's own sentence on what is happening. */
  heading: string;
  /** Where its figures come from. */
  caption: string;
  /** For those who cannot see it. */
  description: string;
  /** Every word in it, to find an answer that it would give away. It goes in no file. */
  shownText: string;
}

/** A statement that stands in a picture's place. */
export interface NoPicture {
  absence: string;
}

export interface Frame {
  address: Address;
  /** Opens this frame of the lesson in any browser. */
  link: string;
  picture: Picture | NoPicture;
}

export interface HandoutStep {
  step: Step;
  /** Those of a sweep, or the only one. A question's shows no answer. */
  frames: [Frame, ...Frame[]];
  /** A question's answer, and the frame that goes with it. */
  solution?: { answer: Answer; frame: Frame };
}

export interface Student {
  name: string;
  seed: string;
}

export interface Handout {
  lesson: Lesson;
  /** Opens the lesson's start. */
  link: string;
  steps: HandoutStep[];
  /** Whom an assignment's inputs were drawn for. Its answers go on the answer sheet alone. */
  student?: Student | undefined;
}

export function hasPicture(picture: Picture | NoPicture): picture is Picture {
  return 'bitmap' in picture;
}

/** The size at which a picture just fits a box. A small one is not enlarged beyond `mostScale` a pixel. */
export function fitted(
  { width, height }: Box,
  box: { width: number; height: number },
  mostScale: number,
): { width: number; height: number } {
  const scale = Math.min(box.width / width, box.height / height, mostScale);
  return { width: width * scale, height: height * scale };
}

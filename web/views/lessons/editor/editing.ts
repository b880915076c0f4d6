/** The open draft, as the editor's forms see it. */
import { createContext, use } from 'react';
import type { Draft } from '../../../core/lessons/draft.ts';
import { currentAddress, navigate } from '../../../ui/address.ts';
import { currentFrame } from '../../../ui/currentFrame.ts';
import type { Frame } from '../../../ui/currentFrame.ts';
import { previewName } from '../library/names.ts';
import { addressOf, findPlace } from '../place.ts';
import type { Place } from '../place.ts';
import { saveVisits, storedVisits } from '../progress.ts';
import type { Path } from './edits.ts';
import type { Finding } from './findings.ts';
import { asWritten, hasMoved } from './frames.ts';
import type { ViewInfo } from './frames.ts';
import type { Worked } from './useAnswers.ts';

export interface Editing {
  id: string;
  draft: Draft;
  /** What the preview shows, and that step's index. */
  place: Place;
  index: number;
  views: readonly ViewInfo[];
  findings: readonly Finding[];
  /** By step. */
  worked: readonly (Worked | undefined)[];
  /** Undefined removes the field or item. Typing is undone a burst at a time. */
  set: (path: Path, value: unknown, how?: 'typed') => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('A field of the lesson editor is outside the editor.');
  return editing;
}

/** Shows a step in the preview, and so in the form. */
export function showStep(draftId: string, stepId: string | undefined, revealed = false): void {
  const place = findPlace(`${previewName(draftId)}.${stepId}${revealed ? '.answer' : ''}`);
  // Or a question would say that it has been seen before.
  saveVisits(storedVisits().filter(({ lesson }) => lesson !== previewName(draftId)));
  if (place) navigate(addressOf(place, currentAddress().query));
}

/** Turns to the side of a question that is being written, unless that would lose a frame that has been set up. */
export function showSide({ id, place }: Editing, revealed: boolean): void {
  if (place.step.question && place.revealed !== revealed && !hasMoved(currentAddress(), place))
    showStep(id, place.step.id, revealed);
}

/** It throws if the view has no link to give. */
export function previewedFrame({ draft, index, place }: Editing): Frame {
  const frame = currentFrame();
  const written = draft.assignment && draft.steps[index]?.view;
  return written
    ? { ...frame, address: asWritten(frame.address, place.step.view, written) }
    : frame;
}

export function fieldId(path: readonly PropertyKey[]): string {
  return ['field', ...path.map(String)].join('-');
}

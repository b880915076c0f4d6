/** What each kind of study supplies to the frame. */
import type { ComponentType } from 'react';
import type * as z from 'zod/mini';
import type { Study, StudyDraft } from './store.ts';

export interface StudyDefinition<Options = unknown, Result = unknown> {
  /** Checks a stored study's own parts. */
  stored: z.ZodMiniType<{ options: Options; result: Result }>;
  /** Its subject and finding in a few words, for the list of studies. */
  summaryOf(study: Study<Options, Result>): string;
}

/** They load with the first study of their kind. */
export interface StudyScreens<Form = never, Options = never, Result = never> {
  /** Draws a `StudyForm`. */
  Form: ComponentType<{ draft: StudyDraft<Form> }>;
  /** Draws a `StudyFrame`. */
  Screen: ComponentType<{ study: Study<Options, Result> & { result: Result } }>;
}

import type { SourceKind } from './index.ts';

/** What to say when WebAssembly traps. It is apart from the list, which a page must not import. */
export const TRAPPED: Record<SourceKind, string> = {
  capture: 'The statistics stopped, perhaps for lack of memory. Try a sample window.',
  recording:
    'The oscilloscope stopped, perhaps for lack of memory. Record fewer rounds or messages.',
};

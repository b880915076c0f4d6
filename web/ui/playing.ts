import { createContext } from 'react';

/** Whether the view is playing. Nobody can follow a description that changes every frame. */
export const PlayingContext = createContext(false);

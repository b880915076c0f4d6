/** For a view whose address does not say what is on screen, as when that depends on the user's files. */
import { useEffect } from 'react';
import { Store } from '../store.ts';

export const shownScreen = new Store('');

/** Names the screen for its help's `topicAt`, for as long as the caller is shown. */
export function useHelpScreen(name: string): void {
  useEffect(() => {
    shownScreen.set(name);
    return () => shownScreen.set('');
  }, [name]);
}

/** Presentation mode, theme and the screen's own preferences. */
import { useMemo, useSyncExternalStore } from 'react';
import { choiceParam, flagParam, useParams } from './params.ts';
import { saveTheme, useSavedTheme } from './savedTheme.ts';
import { chooseForTab } from './tabChoices.ts';

const DISPLAY_PARAMS = {
  present: flagParam(),
  embed: flagParam(),
  theme: choiceParam('system', ['system', 'light', 'dark']),
};

export function useMediaQuery(query: string): boolean {
  const { subscribe, matches } = useMemo(() => {
    const media = matchMedia(query);
    return {
      subscribe: (listener: () => void) => {
        media.addEventListener('change', listener);
        return () => media.removeEventListener('change', listener);
      },
      matches: () => media.matches,
    };
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}

export interface Display {
  presenting: boolean;
  /** Within another page, which has the navigation. */
  embedded: boolean;
  dark: boolean;
  /** The least size of a label in a figure that is drawn in screen pixels. */
  labelSize: number;
  setPresenting: (presenting: boolean) => void;
  setDark: (dark: boolean) => void;
}

export function useDisplay(): Display {
  const [{ present, embed, theme }, set] = useParams(DISPLAY_PARAMS);
  const systemDark = useMediaQuery('(prefers-color-scheme: dark)');
  const saved = useSavedTheme();
  const shown = theme === 'system' ? saved : theme;
  return {
    presenting: present,
    embedded: embed,
    dark: shown ? shown === 'dark' : systemDark,
    labelSize: present ? 18 : 14,
    setPresenting: (on) => {
      chooseForTab('present', on ? '1' : null);
      set({ present: on });
    },
    setDark: (dark) => {
      const chosen = dark ? 'dark' : 'light';
      // A link's theme overrides the saved one, so the address has one only if storage refuses it.
      const inAddress = saveTheme(chosen) ? null : chosen;
      chooseForTab('theme', inAddress);
      set({ theme: inAddress ?? 'system' });
    },
  };
}

import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLinks } from '../ui/address.ts';
import { useDisplay } from '../ui/display.ts';
import { HelpButton } from '../ui/HelpButton.tsx';
import { ViewMenus } from './ViewMenus.tsx';
import './topBar.css';

export function TopBar(): ReactNode {
  const link = useLinks();
  const { dark, setDark } = useDisplay();
  const themeLabel = dark ? 'Light theme' : 'Dark theme';
  return (
    <header className="top-bar">
      <a className="brand" href={link('/')} aria-label="ChaCha Lab">
        <img src="./icon.svg" alt="" width={24} height={24} />
        <span className="name">ChaCha Lab</span>
      </a>
      <ViewMenus />
      <HelpButton labelled />
      <button
        type="button"
        className="icon quiet"
        aria-label={themeLabel}
        title={themeLabel}
        onClick={() => setDark(!dark)}
      >
        {dark ? <Sun /> : <Moon />}
      </button>
    </header>
  );
}

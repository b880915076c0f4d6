import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLinks } from '../ui/address.ts';
import { useDisplay } from '../ui/display.ts';
import { VIEWS } from './views.ts';
import type { View } from './views.ts';

export function TopBar({ current }: { current: View }): ReactNode {
  const link = useLinks();
  const { dark, setDark } = useDisplay();
  const themeLabel = dark ? 'Light theme' : 'Dark theme';
  return (
    <header className="top-bar">
      <a className="brand" href={link('/')}>
        <img src="./icon.svg" alt="" width={24} height={24} />
        ChaCha Lab
      </a>
      <nav aria-label="Views">
        {VIEWS.filter(({ title }) => title).map((view) => (
          <a
            key={view.section}
            href={link(`/${view.section}`)}
            aria-current={view === current ? 'page' : undefined}
          >
            {view.title}
          </a>
        ))}
      </nav>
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

import type { ReactNode } from 'react';
import { useLinks } from '../../../ui/address.ts';
import '../../../ui/lightTheme.ts';
import '../lessons.css';
import './homework.css';

const TABS = {
  '/homework': 'Do homework',
  '/homework/set': 'Set homework',
  '/marking': 'Mark homework',
};

interface PageProps {
  tab: keyof typeof TABS;
  heading: string;
  children: ReactNode;
}

export function Page({ tab, heading, children }: PageProps): ReactNode {
  const link = useLinks();
  return (
    <main className="lessons homework" tabIndex={0}>
      <header>
        <h1>{heading}</h1>
        <nav aria-label="Homework">
          {Object.entries(TABS).map(([path, name]) => (
            <a key={path} href={link(path)} aria-current={path === tab ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      {children}
    </main>
  );
}

/** A message may have a line for each fault. */
export function Failure({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <p className="failure" role="alert">
        {children}
      </p>
    )
  );
}

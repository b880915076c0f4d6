import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useAddress, useLinks } from '../../ui/address.ts';
import '../../ui/lightTheme.ts';
import { Contents } from './Contents.tsx';
import { startLesson } from './library/start.ts';
import { ErrataPage, GlossaryPage, ReferencesPage } from './pages.tsx';
import './lessons.css';

const PAGES = [
  { id: '', tab: 'Course', heading: 'A four-week course on ChaCha20 in hardware', Page: Contents },
  {
    id: 'glossary',
    tab: 'Glossary',
    heading: 'The terms that the lessons use',
    Page: GlossaryPage,
  },
  {
    id: 'references',
    tab: 'References',
    heading: 'The papers and standards behind this lab',
    Page: ReferencesPage,
  },
  {
    id: 'errata',
    tab: 'Errata',
    heading: 'Mistakes in the papers, and their corrections',
    Page: ErrataPage,
  },
] as const;

export function LessonsView(): ReactNode {
  const id = useAddress(({ path }) => path.split('/')[2] ?? '');
  const link = useLinks();
  const page = PAGES.find((known) => known.id === id);

  // Any other name is a lesson's id, and opens its first step.
  useEffect(() => {
    if (!page) void startLesson(id);
  }, [page, id]);
  if (!page) return null;

  return (
    <main key={id} className="lessons" tabIndex={0}>
      <header>
        <h1>{page.heading}</h1>
        <nav aria-label="Lessons and reference">
          {PAGES.map((other) => (
            <a
              key={other.id}
              href={link(other.id ? `/lessons/${other.id}` : '/lessons')}
              aria-current={other === page ? 'page' : undefined}
            >
              {other.tab}
            </a>
          ))}
        </nav>
      </header>
      <page.Page />
    </main>
  );
}

import type { ReactNode } from 'react';
import type { ManualPage } from '../../core/site/manual.ts';
import { CONTENTS, textOf, titleOf } from './pages.ts';
import { useManualLinks } from './useManualLinks.ts';

/** Every page, and the sections of the open one. */
export function Contents({ open }: { open: ManualPage | undefined }): ReactNode {
  const link = useManualLinks();
  return (
    <nav aria-label="Contents">
      <a href={link('')} aria-current={open?.id === '' ? 'page' : undefined}>
        The manual’s first page
      </a>
      {CONTENTS.map(({ title, pages }) => (
        <details key={title} open={pages.some((page) => page === open)}>
          <summary>{title}</summary>
          <ul>
            {pages.map((page) => (
              <li key={page.id}>
                <a href={link(page.id)} aria-current={page === open ? 'page' : undefined}>
                  {titleOf(page)}
                </a>
                {page === open && (
                  <ul>
                    {page.sections
                      .filter(({ level }) => level === 2)
                      .map(({ anchor, heading }) => (
                        <li key={anchor}>
                          <a href={link(page.id, anchor)}>{textOf(heading)}</a>
                        </li>
                      ))}
                  </ul>
                )}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </nav>
  );
}

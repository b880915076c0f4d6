import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { ManualPage } from '../../core/site/manual.ts';
import {
  displayQuery,
  formatAddress,
  parseAddress,
  useAddress,
  useLinks,
} from '../../ui/address.ts';
import { showNotice } from '../../ui/notices.ts';
import { CONTENTS, titleOf } from './pages.ts';
import { useManualLinks } from './useManualLinks.ts';

const IN_ORDER = CONTENTS.flatMap(({ pages }) => pages);

/** Links within the manual keep the user's inputs. One to a view drops them, to open the frame that the text describes. */
function useLinkedHtml(): (html: string) => { __html: string } {
  const link = useLinks();
  const current = useAddress(({ query }) => query);
  function href(written: string): string {
    const { path, query } = parseAddress(written.replaceAll('&amp;', '&'));
    return path.startsWith('/manual')
      ? link(path, query)
      : formatAddress({ path, query: { ...displayQuery(current), ...query } });
  }
  return (html) => ({
    __html: html.replace(/(?<=<a href=")#[^"]*/g, (found) => href(found).replaceAll('&', '&amp;')),
  });
}

function Neighbours({ page }: { page: ManualPage }): ReactNode {
  const link = useManualLinks();
  const at = IN_ORDER.indexOf(page);
  const neighbours = { Previous: IN_ORDER[at - 1], Next: IN_ORDER[at + 1] };
  return (
    <nav className="neighbours" aria-label="Neighbouring pages">
      {Object.entries(neighbours).map(
        ([label, other]) =>
          other && (
            <a key={label} href={link(other.id)}>
              {label}: {titleOf(other)}
            </a>
          ),
      )}
    </nav>
  );
}

export function Article({ page, anchor }: { page: ManualPage; anchor: string }): ReactNode {
  const linked = useLinkedHtml();
  const link = useManualLinks();

  useEffect(() => {
    if (anchor && !page.sections.some((section) => section.anchor === anchor))
      showNotice(`This page has no section “${anchor.slice(0, 60)}”.`);
  }, [page, anchor]);

  return (
    <article>
      {page.sections.map((section) => {
        const Heading = `h${section.level}` as 'h2';
        return (
          <section key={section.anchor} data-wanted={section.anchor === anchor || undefined}>
            <Heading>
              {section.level === 1 ? (
                <span dangerouslySetInnerHTML={linked(section.heading)} />
              ) : (
                <a
                  href={link(page.id, section.anchor)}
                  dangerouslySetInnerHTML={linked(section.heading)}
                />
              )}
            </Heading>
            <div dangerouslySetInnerHTML={linked(section.body)} />
          </section>
        );
      })}
      <Neighbours page={page} />
    </article>
  );
}

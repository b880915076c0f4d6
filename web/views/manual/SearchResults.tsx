import { useDeferredValue, useMemo } from 'react';
import type { ReactNode } from 'react';
import { counted } from '../../core/text/numbers.ts';
import { PAGES, titleOf } from './pages.ts';
import { patternsOf, searcher } from './search.ts';
import { useManualLinks } from './useManualLinks.ts';

const MOST_SHOWN = 40;
const search = searcher(PAGES);

function Marked({ text, query }: { text: string; query: string }): ReactNode {
  const anyWord = patternsOf(query).map(({ source }) => source);
  return text
    .split(new RegExp(`(${anyWord.join('|')})`, 'iu'))
    .map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}

export function SearchResults(props: { query: string }): ReactNode {
  const query = useDeferredValue(props.query);
  const matches = useMemo(() => search(query), [query]);
  const link = useManualLinks();
  return (
    <article>
      <h1>Search the manual</h1>
      <p role="status">
        {matches.length === 0
          ? `Nothing matches “${query}”. Try fewer words, or only the start of a word.`
          : `Found in ${counted(matches.length, 'section')}.`}
        {matches.length > MOST_SHOWN && ` These are the best ${MOST_SHOWN}.`}
      </p>
      <ol className="matches">
        {matches.slice(0, MOST_SHOWN).map(({ page, anchor, heading, excerpt }) => (
          <li key={`${page.id}#${anchor}`}>
            <a href={link(page.id, anchor)}>{anchor ? `${titleOf(page)}: ${heading}` : heading}</a>
            <p className="soft">
              <Marked text={excerpt} query={query} />
            </p>
          </li>
        ))}
      </ol>
    </article>
  );
}

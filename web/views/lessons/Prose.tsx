import { useId } from 'react';
import type { ReactNode } from 'react';
import { parseAddress, useAddress, useLinks } from '../../ui/address.ts';
import { GLOSSARY } from './course.ts';
import { findLesson } from './library/loaded.ts';
import { slug, spansOf } from '../../core/lessons/markup.ts';
import './prose.css';

function Term({ id, children }: { id: string; children: string }): ReactNode {
  const popover = useId();
  const link = useLinks();
  const terms = useAddress(({ query }) => findLesson(query.lesson?.split('.')[0] ?? '')?.terms);
  const own = terms?.find(({ term }) => slug(term) === id);
  const entry = own ?? GLOSSARY.find((known) => known.id === id);
  const frame = own?.view === undefined ? undefined : parseAddress(own.view);
  if (!entry) return children;
  return (
    <>
      <button type="button" className="term" popoverTarget={popover}>
        {children}
      </button>
      <span id={popover} popover="auto" className="menu definition">
        <strong>{entry.term}</strong>
        <span>{entry.meaning}</span>
        {!own && <a href={link('/lessons/glossary', { term: id })}>See the glossary</a>}
        {frame && <a href={link(frame.path, frame.query)}>See it</a>}
      </span>
    </>
  );
}

/** Renders a content file's markup. The text is never treated as HTML. */
export function Prose({ children }: { children: string }): ReactNode {
  return spansOf(children).map((span, place) => {
    if (span.kind === 'term')
      return (
        <Term key={place} id={span.term}>
          {span.text}
        </Term>
      );
    if (span.kind === 'code') return <code key={place}>{span.text}</code>;
    return span.kind === 'bold' ? <strong key={place}>{span.text}</strong> : span.text;
  });
}

import { useId } from 'react';
import type { ReactNode } from 'react';
import { useLinks } from '../../ui/address.ts';
import { GLOSSARY } from './course.ts';
import { spansOf } from '../../core/lessons/markup.ts';

function Term({ id, children }: { id: string; children: string }): ReactNode {
  const popover = useId();
  const link = useLinks();
  const entry = GLOSSARY.find((known) => known.id === id);
  if (!entry) return children;
  return (
    <>
      <button type="button" className="term" popoverTarget={popover}>
        {children}
      </button>
      <span id={popover} popover="auto" className="menu definition">
        <strong>{entry.term}</strong>
        <span>{entry.meaning}</span>
        <a href={link('/lessons/glossary', { term: id })}>See the glossary</a>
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

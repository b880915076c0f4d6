/** The reference pages: glossary, references and errata. */
import type { ReactNode } from 'react';
import { parseAddress, useLinks } from '../../ui/address.ts';
import { textParam, useParams } from '../../ui/params.ts';
import { ERRATA, GLOSSARY, REFERENCES } from './course.ts';
import { Prose } from './Prose.tsx';

const GLOSSARY_PARAMS = { term: textParam() };

function SeeIt({ view, of }: { view: string | undefined; of: string }): ReactNode {
  const link = useLinks();
  if (!view) return null;
  const { path, query } = parseAddress(view);
  return (
    <a className="see-it" href={link(path, query)} aria-label={`See it: ${of}`}>
      See it
    </a>
  );
}

export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

export function GlossaryPage(): ReactNode {
  const [{ term: wanted }] = useParams(GLOSSARY_PARAMS);
  return (
    <dl className="glossary">
      {GLOSSARY.map(({ id, term, meaning, view }) => (
        <div key={id} {...(id === wanted && { className: 'wanted', ref: bringIntoView })}>
          <dt>{term}</dt>
          <dd>
            {meaning} <SeeIt view={view} of={term} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ReferencesPage(): ReactNode {
  return (
    <ul className="references">
      {REFERENCES.map(({ authors, title, where, use, url, view }) => (
        <li key={title}>
          <cite>
            {url ? (
              <a href={url} target="_blank" rel="noreferrer">
                {title}
              </a>
            ) : (
              title
            )}
          </cite>
          <span className="soft">
            {authors}. {where}.
          </span>
          <span>
            {use} <SeeIt view={view} of={title} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function ErrataPage(): ReactNode {
  return ERRATA.map(({ paper, errors }) => (
    <table key={paper} className="errata">
      <caption>{paper}</caption>
      <thead>
        <tr>
          <th scope="col">Where</th>
          <th scope="col">As published</th>
          <th scope="col">Should be</th>
        </tr>
      </thead>
      <tbody>
        {errors.map(({ where, printed, right, view }) => (
          <tr key={printed}>
            <th scope="row">{where}</th>
            <td data-column="As published">
              <Prose>{printed}</Prose>
            </td>
            <td data-column="Should be">
              <Prose>{right}</Prose> <SeeIt view={view} of={where} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  ));
}

import { ArrowLeft, List, Printer } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, navigate, sharedQuery, useAddress } from '../../ui/address.ts';
import { useMediaQuery } from '../../ui/display.ts';
import '../../ui/lightTheme.ts';
import { showNotice } from '../../ui/notices.ts';
import { textParam, useParams } from '../../ui/params.ts';
import { useKeys } from '../../ui/useKeys.ts';
import { Article } from './Article.tsx';
import { Contents } from './Contents.tsx';
import { findPage, titleOf } from './pages.ts';
import { SearchResults } from './SearchResults.tsx';
import { useReadingPlace } from './useReadingPlace.ts';
import '../../ui/reading.css';
import './manual.css';

const PARAMS = { section: textParam(), search: textParam() };
const LONGEST_SEARCH = 200;

export function ManualView(): ReactNode {
  const id = useAddress(({ path }) => path.split('/').slice(2).join('/'));
  const lacksTopBar = useAddress(
    ({ query }) => [query.present, query.embed].includes('1') || Boolean(query.lesson),
  );
  const [{ section, search }, set] = useParams(PARAMS);
  const hasSidebar = useMediaQuery('(width >= 900px)');
  const menu = useId();
  const pane = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const page = findPage(id);
  const query = search.trim().slice(0, LONGEST_SEARCH);

  useReadingPlace(pane, JSON.stringify([id, section, query]));
  useKeys({ '/': () => field.current?.select() });
  useEffect(() => {
    if (page) {
      document.title = `${page.id ? titleOf(page) : 'Manual'} · ChaCha Lab`;
      return;
    }
    showNotice(`The manual has no page “${id.slice(0, 60)}”; here are its contents.`);
    navigate({ path: '/manual', query: sharedQuery(currentAddress().query) }, 'replace');
  }, [page, id]);

  return (
    <main className="manual">
      <div className="manual-side">
        <div className="manual-tools">
          {lacksTopBar && (
            <button
              type="button"
              className="icon"
              aria-label="Go back"
              title="Go back"
              onClick={() => history.back()}
            >
              <ArrowLeft />
            </button>
          )}
          {!hasSidebar && (
            <button type="button" popoverTarget={menu}>
              <List /> Contents
            </button>
          )}
          <input
            ref={field}
            type="search"
            aria-label="Search the manual"
            placeholder="Search"
            maxLength={LONGEST_SEARCH}
            value={search}
            onChange={({ target }) => set({ search: target.value }, search ? 'replace' : 'push')}
          />
          <button
            type="button"
            className="icon"
            aria-label="Print this page"
            title="Print this page"
            onClick={() => print()}
          >
            <Printer />
          </button>
        </div>
        {hasSidebar ? (
          <Contents open={page} />
        ) : (
          <div
            id={menu}
            popover="auto"
            className="menu"
            onClick={({ target, currentTarget }) => {
              if (target instanceof HTMLAnchorElement) currentTarget.togglePopover(false);
            }}
          >
            <Contents open={page} />
          </div>
        )}
      </div>
      <div ref={pane} className="reading" tabIndex={0}>
        {query ? (
          <SearchResults query={query} />
        ) : (
          page && <Article key={id} page={page} anchor={section} />
        )}
      </div>
    </main>
  );
}

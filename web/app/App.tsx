import { X } from 'lucide-react';
import { useEffect, useLayoutEffect } from 'react';
import type { ReactNode } from 'react';
import { UpdateOffer } from './hosting/UpdateOffer.tsx';
import { currentAddress, LINK_VERSION, navigate, sharedQuery, useAddress } from '../ui/address.ts';
import { frameToAdd } from '../ui/currentFrame.ts';
import { useDisplay } from '../ui/display.ts';
import { dismissNotices, showNotice, useNotices } from '../ui/notices.ts';
import { useStore } from '../ui/store.ts';
import { useKeys } from '../ui/useKeys.ts';
import { ViewBoundary } from '../ui/ViewBoundary.tsx';
import { isPreview } from '../views/lessons/library/names.ts';
import { HelpPanel } from './HelpPanel.tsx';
import { ExampleNotice, OmittedInputs } from './OmittedInputs.tsx';
import { destinationAt } from './navigation.ts';
import { TopBar } from './TopBar.tsx';
import {
  AddFrameDialog,
  HOME,
  lackedByView,
  LessonBar,
  LessonEditor,
  viewAt,
  VIEWS,
} from './views.ts';

function Notices(): ReactNode {
  const notices = useNotices();
  return (
    <aside aria-label="Notices" aria-live="polite">
      {notices.length > 0 && (
        <div className="notice">
          <p>{notices.join(' ')}</p>
          <button
            type="button"
            className="icon quiet"
            aria-label="Dismiss"
            onClick={dismissNotices}
          >
            <X />
          </button>
        </div>
      )}
    </aside>
  );
}

export function App(): ReactNode {
  const path = useAddress((address) => address.path);
  const version = useAddress(({ query }) => query.v ?? LINK_VERSION);
  const { presenting, embedded, dark, setPresenting } = useDisplay();
  const found = viewAt(path);
  const view = found ?? HOME;
  const inLesson = useAddress(({ query }) => Boolean(query.lesson)) && view.section !== 'lessons';
  const lacksInputs = useAddress((address) => lackedByView(address, 'omitted').length > 0);
  const isEditing = useAddress(({ query }) => isPreview(query.lesson ?? '')) && inLesson;
  const frame = useStore(frameToAdd);
  const navigable = !embedded && !inLesson && (!presenting || view === HOME);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    document.documentElement.toggleAttribute('data-presenting', presenting);
  }, [dark, presenting]);

  const title = destinationAt(path)?.title;
  useLayoutEffect(() => {
    document.title = title ? `${title} · ChaCha Lab` : 'ChaCha Lab';
  }, [title]);

  useEffect(() => {
    if (version !== LINK_VERSION)
      showNotice('This link is from another version of ChaCha Lab; parts of it may be ignored.');
  }, [version]);

  useEffect(() => {
    if (found) return;
    showNotice(`There is no page “${path.slice(0, 60)}”; this is the opening page.`);
    navigate({ path: '/', query: sharedQuery(currentAddress().query) }, 'replace');
  }, [found, path]);

  useKeys({ p: () => setPresenting(!presenting) });

  const page = (
    <div className="app" data-embedded={embedded || undefined}>
      {navigable && <TopBar />}
      {navigable && !presenting && <UpdateOffer />}
      {inLesson && (
        <ViewBoundary>
          <LessonBar />
        </ViewBoundary>
      )}
      <Notices />
      {!lacksInputs && <ExampleNotice />}
      <ViewBoundary resetKey={`${path} ${lacksInputs}`}>
        {lacksInputs ? <OmittedInputs /> : <view.Component />}
      </ViewBoundary>
      <HelpPanel key={view.section} view={view} />
    </div>
  );
  return (
    <>
      {isEditing ? (
        <ViewBoundary>
          <LessonEditor views={VIEWS}>{page}</LessonEditor>
        </ViewBoundary>
      ) : (
        page
      )}
      {frame && (
        <ViewBoundary>
          <AddFrameDialog frame={frame} views={VIEWS} />
        </ViewBoundary>
      )}
    </>
  );
}

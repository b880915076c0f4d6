import { useEffect, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, displayQuery, navigate, useAddress } from '../../ui/address.ts';
import type { Query } from '../../ui/address.ts';
import { DropTarget } from '../../ui/files/DropTarget.tsx';
import { showNotice } from '../../ui/notices.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { START_PARAMS } from './params.ts';
import { openImported, openSession, openStart, openStored } from './projects/open.ts';
import type { Session } from './projects/session.ts';
import { ProjectScreen } from './ProjectScreen.tsx';
import { StartScreen } from './StartScreen.tsx';
import './workbench.css';

/** `start` is the address's starting parameters as JSON, if it names no project. */
function useSession(id: string | undefined, start: string): Session | undefined {
  const [opened, setOpened] = useState<{ key: string; session: Session }>();
  const key = id ?? start;
  // A project's id changes if it becomes a copy, and the screen then changes the address.
  const open = useMemo(() => (id === undefined ? undefined : openSession(id)), [id]);
  useEffect(() => {
    if (open || key === '{}') return;
    let isWanted = true;
    (id === undefined ? openStart(JSON.parse(key) as Query) : openStored(id)).then(
      (session) => isWanted && setOpened({ key, session }),
      (error: unknown) => {
        if (!isWanted) return;
        showNotice((error as Error).message);
        navigate({ path: '/workbench', query: displayQuery(currentAddress().query) }, 'replace');
      },
    );
    return () => {
      isWanted = false;
      setOpened(undefined);
    };
  }, [id, key, open]);
  return open ?? (opened?.key === key ? opened.session : undefined);
}

export function WorkbenchView(): ReactNode {
  const id = useAddress(({ path }) => path.split('/')[2]);
  const start = useAddress(({ query }) => JSON.stringify(query, START_PARAMS));
  const session = useSession(id, start);
  const screen = session ? (
    <ProjectScreen key={session.key} session={session} />
  ) : (
    <Loading>Opening the project…</Loading>
  );
  return (
    <>
      {id === undefined && start === '{}' ? <StartScreen /> : screen}
      <DropTarget
        invitation="Drop to open these files as a new project"
        onFiles={openImported}
        onFailure={showNotice}
      />
    </>
  );
}

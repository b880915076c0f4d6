/** The navigation: a menu for each group where they fit in a row, and otherwise one menu of them all. */
import { ChevronDown, Menu } from 'lucide-react';
import { useId, useRef } from 'react';
import type { FocusEvent, KeyboardEvent, ReactNode } from 'react';
import { useAddress, useLinks } from '../ui/address.ts';
import { useMediaQuery } from '../ui/display.ts';
import { destinationAt, NAVIGATION } from './navigation.ts';
import type { Destination, Group } from './navigation.ts';

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface GroupProps {
  group: Group;
  current: Destination | undefined;
}

const holds = ({ group, current }: GroupProps): boolean =>
  group.destinations.some((destination) => destination === current);

function Links({ group, current }: GroupProps): ReactNode {
  const link = useLinks();
  const id = useId();
  return group.destinations.map((destination) => (
    <div
      key={destination.path}
      className={destination === current ? 'destination current' : 'destination'}
    >
      <a
        href={link(destination.path)}
        aria-describedby={id + destination.path}
        aria-current={destination === current ? 'page' : undefined}
        onClick={({ currentTarget }) =>
          currentTarget.closest<HTMLElement>('[popover]')?.togglePopover(false)
        }
      >
        {destination.title}
      </a>
      <p id={id + destination.path}>{destination.purpose}</p>
    </div>
  ));
}

/** A button and the menu that it opens below itself. Up and Down move through it. */
function Dropdown(props: {
  label: ReactNode;
  isCurrent?: boolean;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  function place(): void {
    const left = button.current?.getBoundingClientRect().left ?? 0;
    menu.current?.style.setProperty('--button-left', `${left}px`);
  }

  function moveFocus(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || !menu.current) return;
    event.preventDefault();
    menu.current.togglePopover(true);
    const items = [
      ...menu.current.querySelectorAll<HTMLElement>('summary, a:not(details:not([open]) *)'),
    ];
    const at = items.findIndex((item) => item === event.target);
    items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
  }

  function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    // Safari gives a pressed link no focus, and focuses nothing instead.
    if (relatedTarget && !currentTarget.contains(relatedTarget)) menu.current?.togglePopover(false);
  }

  return (
    <div className="dropdown" data-own-arrows onKeyDown={moveFocus} onBlur={closeOnLeaving}>
      <button ref={button} type="button" popoverTarget={id} aria-current={props.isCurrent}>
        {props.label}
      </button>
      <div ref={menu} id={id} popover="auto" className="menu" onBeforeToggle={place}>
        {props.children}
      </div>
    </div>
  );
}

function GroupMenu(props: GroupProps): ReactNode {
  const label = (
    <>
      <span>
        {props.group.title}
        {holds(props) && (
          <>
            : <strong>{props.current?.title}</strong>
          </>
        )}
      </span>
      <ChevronDown />
    </>
  );
  return (
    <Dropdown label={label} isCurrent={holds(props)}>
      <Links {...props} />
    </Dropdown>
  );
}

export function ViewMenus(): ReactNode {
  const current = useAddress(({ path }) => destinationAt(path));
  if (useMediaQuery('(width >= 1100px)'))
    return (
      <nav className="in-a-row" aria-label="Views">
        {NAVIGATION.map((group) => (
          <GroupMenu key={group.title} group={group} current={current} />
        ))}
      </nav>
    );

  const label = (
    <>
      <Menu /> <span className="name">{current?.title ?? 'Menu'}</span>
    </>
  );
  return (
    <nav className="in-one-menu" aria-label="Views">
      <Dropdown key={current?.group} label={label}>
        {NAVIGATION.map((group) => (
          <details key={group.title} name="views" open={holds({ group, current })}>
            <summary>
              {group.title} <ChevronDown />
            </summary>
            <Links group={group} current={current} />
          </details>
        ))}
      </Dropdown>
    </nav>
  );
}

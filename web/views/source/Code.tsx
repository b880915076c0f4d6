import { useLayoutEffect, useMemo, useRef } from 'react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { highlight } from './highlight.ts';
import { LineNotes } from './LineNotes.tsx';
import type { SourceLinks } from './links.ts';
import type { Place, Span } from './place.ts';
import type { Registers } from './registers.ts';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface CodeProps {
  text: string;
  place: Place;
  registers: Registers | undefined;
  links: SourceLinks;
  onSelect: (lines: Span) => void;
}

/** A file's numbered lines. A number or an arrow key selects one, and Shift extends that. */
export function Code({ text, place, registers, links, onSelect }: CodeProps): ReactNode {
  const { file, instance, lines } = place;
  const tokens = useMemo(() => highlight(text), [text]);
  const declared = (instance && registers?.declaredBy(instance)) ?? [];
  const [from = 0, to = 0] = lines ?? [];
  const ref = useRef<HTMLDivElement>(null);

  // A file opens with its selection centred. After that it scrolls only as far as it must.
  const opened = useRef(false);
  useLayoutEffect(() => {
    const block = opened.current ? 'nearest' : 'center';
    ref.current?.querySelector(`[data-line="${to}"] .number`)?.scrollIntoView({ block });
    opened.current = true;
  }, [to]);

  function select(line: number, event: MouseEvent | KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const target = Math.min(Math.max(line, 1), tokens.length);
    onSelect([event.shiftKey && from ? from : target, target]);
  }

  return (
    <div
      ref={ref}
      className="code"
      role="region"
      aria-label={`${file}. The up and down arrows select lines.`}
      tabIndex={0}
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (step) select(to + step, event);
      }}
    >
      {tokens.map((parts, index) => {
        const line = index + 1;
        const held = declared.filter(({ source }) => source?.line === line);
        const selected = line >= Math.min(from, to) && line <= Math.max(from, to);
        const Text = selected ? 'mark' : 'span';
        return (
          <div key={line} className={held.length ? 'line declares' : 'line'} data-line={line}>
            <a
              className="number"
              href={links.to({
                file,
                ...(instance?.path && { instance: instance.path }),
                line: String(line),
              })}
              aria-label={`Line ${line}`}
              tabIndex={-1}
              onClick={(event) => select(line, event)}
            >
              {line}
            </a>
            <Text className="text">
              {parts.map(({ text, look }, position) => (
                <span key={position} className={look || undefined}>
                  {text}
                </span>
              ))}
            </Text>
            {instance && (
              <LineNotes
                line={line}
                text={parts.map((part) => part.text).join('')}
                instance={instance}
                registers={held}
                links={links}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

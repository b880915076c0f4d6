import { ListPlus, X } from 'lucide-react';
import { memo, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { MAX_ADDED_SIGNALS } from './params.ts';
import type { Signals } from '../useSignals.ts';

const MOST_MATCHES = 40;

function matches(signals: Signals, search: string, added: string[]): string[] {
  const words = search.toLowerCase().split(/\s+/);
  const found = [...signals.values()].filter(
    ({ name, kind }) =>
      kind !== 'input' &&
      kind !== 'output' &&
      !added.includes(name) &&
      words.every((word) => name.toLowerCase().includes(word)),
  );
  const registersFirst = found.sort(
    (left, right) => Number(right.kind === 'register') - Number(left.kind === 'register'),
  );
  return registersFirst.slice(0, MOST_MATCHES).map(({ name }) => name);
}

interface SignalChooserProps {
  signals: Signals;
  added: string[];
  onChange: (added: string[]) => void;
}

/** Searches all of a design's signals, to add them to the waveform or take them off it. */
export const SignalChooser = memo(function SignalChooser({
  signals,
  added,
  onChange,
}: SignalChooserProps): ReactNode {
  const id = useId();
  const [search, setSearch] = useState('');
  const found = matches(signals, search, added);
  const full = added.length >= MAX_ADDED_SIGNALS;
  return (
    <>
      <button
        type="button"
        className="icon"
        popoverTarget={id}
        aria-label="Add signals"
        title="Add signals"
      >
        <ListPlus />
      </button>
      <div id={id} popover="auto" className="menu signal-chooser">
        <input
          type="search"
          aria-label="Find a signal"
          placeholder="Find a signal"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <ul>
          {added.map((name) => (
            <li key={name}>
              <button
                type="button"
                className="primary"
                aria-label={`Remove ${name}`}
                onClick={() => onChange(added.filter((other) => other !== name))}
              >
                {name} <X />
              </button>
            </li>
          ))}
          {found.map((name) => (
            <li key={name}>
              <button
                type="button"
                className="quiet"
                disabled={full}
                onClick={() => onChange([...added, name])}
              >
                {name}
              </button>
            </li>
          ))}
        </ul>
        {full && (
          <p className="soft small">
            The waveform takes {MAX_ADDED_SIGNALS} added signals at most.
          </p>
        )}
        {found.length === 0 && <p className="soft small">No other signal matches.</p>}
      </div>
    </>
  );
});

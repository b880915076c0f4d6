import { Copy } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { KeyResult } from '../../../core/statistics/recovery/result.ts';
import { copyText } from '../../../ui/copyText.ts';
import { partName } from './captions.ts';

interface KeyStripProps {
  result: KeyResult;
  chosen: number;
  onChoose: (part: number) => void;
}

function TypedKey({ label, hex }: { label: string; hex: string }): ReactNode {
  const [status, setStatus] = useState('');
  return (
    <p className="typed-key">
      <strong>{label}</strong>
      <code data-testid="key">{hex}</code>
      <button
        type="button"
        onClick={() => void copyText(hex, 'Select the key to copy it.').then(setStatus)}
      >
        <Copy /> Copy
      </button>
      <span role="status" className="soft small">
        {status}
      </span>
    </p>
  );
}

/** The key as it is typed, and its parts, each of which chooses what is plotted. */
export function KeyStrip({ result, chosen, onChoose }: KeyStripProps): ReactNode {
  const { key, outcome, parts, target } = result;
  const title =
    target === 'aes-last-round'
      ? 'Last round key'
      : target === 'chacha'
        ? 'Words, low byte first'
        : 'Bytes';
  return (
    <div className="key-strip">
      {key && <TypedKey label={outcome === 'recovered' ? 'Key' : 'Best guess'} hex={key} />}
      <div className="key-parts" role="group" aria-label={title}>
        <span className="soft">{title}</span>
        {parts.map(({ hex, sure }, part) => (
          <button
            key={part}
            type="button"
            className={sure ? 'sure' : 'unsure'}
            aria-pressed={part === chosen}
            aria-label={`${partName(result, part)}: ${key ? hex : 'unknown'}, ${sure ? 'sure' : 'not sure'}`}
            onClick={() => onChoose(part)}
          >
            {key ? `${hex}${sure ? '' : '?'}` : '?'.repeat(hex.length)}
          </button>
        ))}
      </div>
    </div>
  );
}

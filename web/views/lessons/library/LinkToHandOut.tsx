import { Copy } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode, Ref } from 'react';
import { formatNumber } from '../../../core/text/numbers.ts';
import { MOST_LINK_CHARACTERS } from '../../../core/workbench/editLink.ts';
import { copyText } from '../../../ui/copyText.ts';
import { isLocal } from '../export/links.ts';
import './linkToHandOut.css';

interface LinkToHandOutProps {
  link: string;
  label: string;
  ref?: Ref<HTMLInputElement>;
}

/** A link for a class, with any reason why it might not open for them. */
export function LinkToHandOut({ link, label, ref }: LinkToHandOutProps): ReactNode {
  const [copied, setCopied] = useState<{ link: string; status: string }>();
  async function copy(): Promise<void> {
    setCopied({ link, status: await copyText(link, 'Copy it from the box.') });
  }
  return (
    <div className="link-to-hand-out">
      <input
        ref={ref}
        className="mono small"
        aria-label={label}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <button type="button" onClick={() => void copy()}>
        <Copy /> Copy the link
      </button>
      <span role="status">{copied?.link === link && copied.status}</span>
      {link.length > MOST_LINK_CHARACTERS && (
        <p className="small">
          It has {formatNumber(link.length)} characters, and some mail programs cut such a link
          short. The file is safer.
        </p>
      )}
      {isLocal(link) && (
        <p className="small">
          This copy of the site runs on your own computer, so the link opens only there. Hand out
          the file, or make the link on the site that your students use.
        </p>
      )}
    </div>
  );
}

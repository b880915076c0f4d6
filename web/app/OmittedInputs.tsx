/** An address that leaves out typed inputs, in a tab that does not hold them. */
import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { capitalised } from '../core/text/capitalised.ts';
import { readText } from '../core/text/hex.ts';
import { currentAddress, navigate, useAddress } from '../ui/address.ts';
import type { Query } from '../ui/address.ts';
import { TextField } from '../hardware/inputs/InputsForm.tsx';
import { lacking, nounsOf } from '../ui/privateParams.ts';
import type { PrivateName } from '../ui/privateParams.ts';
import { cipherAt } from '../hardware/inputs/cipherAt.ts';
import { omittedFields } from './omittedFields.ts';
import { lackedByView } from './views.ts';
import './omittedInputs.css';

type List = 'omitted' | 'example';

function useLacked(list: List): PrivateName[] {
  const names = useAddress((address) => lackedByView(address, list).join());
  return lacking(names, {});
}

/** Adds `values` to the address, and moves the names that the view still lacks between `omitted` and `example`. */
function move(from: List, to: List, values: Query = {}): void {
  const address = currentAddress();
  const { path, query } = address;
  const moved = lackedByView(address, from);
  const lists = {
    [from]: lacking(query[from], query)
      .filter((name) => !moved.includes(name))
      .join(),
    [to]: [...lacking(query[to], query), ...moved].join(),
  };
  navigate({ path, query: { ...query, ...values, ...lists } });
}

/** Shown instead of the view, so that no result appears until the user enters the inputs or takes the example. */
export function OmittedInputs(): ReactNode {
  const names = useLacked('omitted');
  const [typed, setTyped] = useState<Partial<Record<PrivateName, string>>>({});
  const [submitted, setSubmitted] = useState(false);
  const asked = omittedFields(useAddress(cipherAt));
  const fields = names.map((name) => {
    const [noun, text = ''] = [nounsOf([name]), typed[name]];
    return { name, noun, text, ...readText(noun, () => asked[name].clean(text)) };
  });
  const filled = fields.filter(({ text }) => text !== '');

  function submit(): void {
    setSubmitted(true);
    if (filled.some(({ problem }) => problem)) return;
    const values = Object.fromEntries(filled.map(({ name, value = '' }) => [name, value]));
    move('omitted', 'example', values);
  }

  return (
    <main className="omitted-inputs">
      <div>
        <h1>This address leaves out the {nounsOf(names)}.</h1>
        <p>
          Typed inputs stay in the tab where they were typed, and this tab does not have them. For a
          link that contains them, use <strong>Share and export</strong> in that tab, or ask the
          sender for one.
        </p>
        <button type="button" onClick={() => move('omitted', 'example')}>
          Show the example instead
        </button>
      </div>
      <form
        className="inputs"
        aria-label="The inputs that were left out"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {fields.map(({ name, noun, text, problem }) => (
          <TextField
            key={name}
            label={capitalised(noun)}
            hint={asked[name].hint}
            rows={asked[name].rows}
            value={text}
            problem={submitted && text !== '' ? problem : undefined}
            warning={undefined}
            onChange={(value) => setTyped({ ...typed, [name]: value })}
          />
        ))}
        {names.length > 1 && (
          <p className="soft small">An empty field takes the example’s value.</p>
        )}
        <button type="submit" className="primary" disabled={filled.length === 0}>
          Use what I typed
        </button>
      </form>
    </main>
  );
}

/** A notice over the view for as long as it uses the example in place of omitted inputs. */
export function ExampleNotice(): ReactNode {
  const names = useLacked('example');
  if (names.length === 0) return null;
  function dismiss(): void {
    const { path, query } = currentAddress();
    navigate({ path, query: { ...query, example: '' } }, 'replace');
  }
  return (
    <aside className="notice" aria-label="Example">
      <p role="status">
        <strong>This is the example’s {nounsOf(names)},</strong> not what was typed for this
        address.
      </p>
      <button type="button" onClick={() => move('example', 'omitted')}>
        Type the inputs
      </button>
      <button
        type="button"
        className="icon quiet"
        aria-label="Go on with the example"
        title="Go on with the example"
        onClick={dismiss}
      >
        <X />
      </button>
    </aside>
  );
}

import { memo, useEffect, useId, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { fieldBytes, hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { asPlainHex } from '../../core/text/hex.ts';
import type { Field, Problems } from '../../core/simulation/stimulus.ts';
import { currentAddress, navigate } from '../../ui/address.ts';
import type { Query } from '../../ui/address.ts';
import { inputsDraft, useDraft } from './inputsDraft.ts';
import type { Draft } from './inputsDraft.ts';
import { defaultInputs, parseInputs, takesCounter, writeStimulus } from './stimulusParams.ts';
import type { Inputs } from './stimulusParams.ts';
import { HELD_NOTE, lacking } from '../../ui/privateParams.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import type { ViewStimulus } from './useStimulus.ts';

function freshDraft({ inputs, zeroBytes }: ViewStimulus): Pick<Draft, 'inputs' | 'messages'> {
  return {
    inputs,
    messages: { zeros: String(zeroBytes), text: '', hex: '', [inputs.form]: inputs.message },
  };
}

interface TextFieldProps {
  label: string;
  hint: string;
  rows: number;
  value: string;
  problem: string | undefined;
  warning: string | undefined;
  onChange: (value: string) => void;
  children?: ReactNode;
}

export function TextField({
  label,
  hint,
  rows,
  value,
  problem,
  warning,
  onChange,
  children,
}: TextFieldProps): ReactNode {
  const id = useId();
  const Box = rows > 1 ? 'textarea' : 'input';
  return (
    <div className="field">
      <label htmlFor={id}>
        {label} <span className="soft small">{hint}</span>
      </label>
      {children}
      <Box
        id={id}
        rows={rows > 1 ? rows : undefined}
        value={value}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-problem`}
        onChange={({ target }) => onChange(target.value)}
      />
      <p id={`${id}-problem`} className="problem" aria-live="polite">
        {problem ?? warning}
      </p>
    </div>
  );
}

function check(inputs: Inputs, cipher: Cipher): { problems?: Problems; warnings: Problems } {
  const warnings: Problems = {};
  const { problems } = parseInputs(inputs, (warning, field) => (warnings[field] = warning), cipher);
  return { problems, warnings };
}

/** Takes the fields that the user has set off the `example` list, even if they are set to their defaults. */
function withoutExampleFor(changes: Partial<Inputs>, query: Query): Query {
  const isSet = (name: string): boolean =>
    (name === 'text' || name === 'hex' ? 'message' : name.replace(/s$/, '')) in changes;
  const left = lacking(query.example, query).filter((name) => !isSet(name));
  return { ...query, example: left.join() };
}

const LABELS = { key: 'Key', nonce: 'Nonce', counter: 'Counter', message: 'Message' };
const MESSAGE_HINTS = { zeros: 'this many zero bytes', text: 'as UTF-8', hex: 'up to 64 KiB' };

/** Valid inputs take effect as they are typed. Until then the view keeps the last valid ones. */
export const InputsForm = memo(function InputsForm({
  stimulus: viewStimulus,
}: {
  stimulus: ViewStimulus;
}): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { cipher, zeroBytes } = viewStimulus;
  const draft = useDraft(cipher);
  const { inputs, messages } = draft ?? freshDraft(viewStimulus);
  const { problems, warnings } = useMemo(() => check(inputs, cipher), [inputs, cipher]);

  useEffect(() => {
    if (!draft?.isWanted) return;
    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    inputsDraft.set({ ...draft, isWanted: false });
  }, [draft]);

  function edit(changes: Partial<Inputs>): void {
    const edited = { ...inputs, ...changes };
    const { stimulus, problems: found = {} } = parseInputs(edited, asPlainHex, cipher);
    const { path, query } = currentAddress();
    const address = {
      path,
      query: stimulus
        ? writeStimulus(withoutExampleFor(changes, query), edited, stimulus, zeroBytes, cipher)
        : query,
    };
    inputsDraft.set({
      inputs: edited,
      cipher: cipher.name,
      messages: { ...messages, [edited.form]: edited.message },
      address,
      refused: Object.entries(LABELS).find(([field]) => field in found)?.[1],
    });
    navigate(address, 'replace');
  }

  const bind = (field: Field): Omit<TextFieldProps, 'hint' | 'rows'> => ({
    label: LABELS[field],
    value: inputs[field],
    problem: problems?.[field],
    warning: warnings[field],
    onChange: (value) => edit({ [field]: value }),
  });

  return (
    <form ref={form} className="inputs" onSubmit={(event) => event.preventDefault()}>
      <TextField hint={`${fieldBytes(cipher, 'key')} bytes of hex`} rows={2} {...bind('key')} />
      <TextField hint={`${fieldBytes(cipher, 'nonce')} bytes of hex`} rows={1} {...bind('nonce')} />
      {takesCounter(cipher) && (
        <TextField hint="of the first block" rows={1} {...bind('counter')} />
      )}
      <TextField
        hint={MESSAGE_HINTS[inputs.form]}
        rows={inputs.form === 'zeros' ? 1 : 3}
        {...bind('message')}
      >
        <Segmented
          label="Given as"
          value={inputs.form}
          options={[
            ['zeros', 'Zeros'],
            ['text', 'Text'],
            ['hex', 'Hex'],
          ]}
          onChange={(form) => edit({ form, message: messages[form] })}
        />
      </TextField>
      <p className="soft small">{HELD_NOTE}</p>
      <button type="button" onClick={() => edit(defaultInputs(zeroBytes, cipher))}>
        {hasOtherCipher({ cipher }) ? 'Use the example' : 'Use RFC 8439’s example'}
      </button>
    </form>
  );
});

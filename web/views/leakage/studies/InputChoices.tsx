import { FilePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Range } from '../../../core/trace-files/container.ts';
import type { InputPart } from '../../../core/trace-files/inputs/inputs.ts';
import { CommittedRow, Question, SelectRow } from '../../../ui/fields.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { addInputFiles, chooseInputs } from './draft.ts';
import type { StudyDraft } from './store.ts';

const NO_MORE = 'nothing';

const keyOf = ({ file = '', field = '' }: InputPart): string => JSON.stringify([file, field]);

/** `16-31`, `16 to 31` or `5`. Typed ranges include their last number. */
export function parseByteRange(text: string): Range | undefined {
  const [, first, last = first] = /^(\d+)(?:\s*(?:[-–]|to|\.\.)\s*(\d+))?$/.exec(text) ?? [];
  return Number(first) <= Number(last)
    ? { start: Number(first), end: Number(last) + 1 }
    : undefined;
}

export const byteRangeText = ({ start, end }: Range): string =>
  end - start === 1 ? String(start) : `${start} to ${end - 1}`;

const checkByteRange = (text: string): string | undefined =>
  text === '' || parseByteRange(text)
    ? undefined
    : 'This needs a byte, or a range such as 0 to 15.';

/** Which file or field gives each trace's inputs. */
export function InputChoices({ draft }: { draft: StudyDraft }): ReactNode {
  const { choice, inspection } = draft;
  const { offers = [], inputs, question } = inspection ?? {};
  const parts = inputs?.choice.parts ?? choice.parts ?? [];
  const options = offers.map(({ part, label }) => [keyOf(part), label] as const);

  function setPart(index: number, key: string): void {
    const chosen = offers.filter(({ part }) => keyOf(part) === key).map(({ part }) => part);
    chooseInputs({ ...choice, parts: parts.toSpliced(index, 1, ...chosen), bytes: undefined });
  }

  // A further field is offered only where there is one.
  const rowCount = Math.min(offers.length, parts.length + 1);
  return (
    <fieldset>
      <legend>Each trace’s inputs</legend>
      <Question>{question?.text}</Question>
      {question?.answers.length === 1 &&
        question.answers.map(({ label, choice: answer }) => (
          <button key={label} type="button" onClick={() => chooseInputs(answer)}>
            {label}
          </button>
        ))}
      {Array.from({ length: rowCount }, (_, index) => (
        <SelectRow
          key={index}
          label={index === 0 ? 'Taken from' : 'Joined with'}
          value={parts[index] ? keyOf(parts[index]) : NO_MORE}
          options={index === 0 ? options : [[NO_MORE, 'No other file or field'], ...options]}
          onChange={(key) => setPart(index, key)}
        />
      ))}
      {(inputs ?? choice.bytes) && (
        <CommittedRow
          label="Bytes to use"
          value={choice.bytes ? byteRangeText(choice.bytes) : ''}
          placeholder="all, or such as 0 to 15"
          check={checkByteRange}
          onCommit={(text) => chooseInputs({ ...choice, bytes: parseByteRange(text) })}
        />
      )}
      {inputs && (
        <p className="soft small" data-testid="inputs">
          {inputs.note}
        </p>
      )}
      {inputs?.warnings.map((warning) => (
        <p key={warning} className="warning small">
          {warning}
        </p>
      ))}
      <div className="button-row">
        <FileButton picks="files" onFiles={addInputFiles}>
          <FilePlus /> Choose a file of inputs
        </FileButton>
      </div>
    </fieldset>
  );
}

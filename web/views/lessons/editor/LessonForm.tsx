import type { ReactNode } from 'react';
import type { Draft } from '../../../core/lessons/draft.ts';
import { ASSIGNMENT } from '../../../core/lessons/homework/schema.ts';
import { useEditing } from './editing.ts';
import { Findings, ListField, NumberField, TextField, CheckboxField } from './fields.tsx';
import { SchemaFields } from './SchemaFields.tsx';
import { shapeOf } from './schemaShape.ts';

const ASSIGNMENT_SHAPE = shapeOf(ASSIGNMENT);

/** By draft: the values of homework that has been unticked, until the page is closed. */
const setAside = new Map<string, Draft['assignment']>();

function AssignmentForm(): ReactNode {
  const { id, draft, set } = useEditing();
  function tick(on: boolean): void {
    if (!on) setAside.set(id, draft.assignment);
    set(['assignment'], on ? (setAside.get(id) ?? {}) : undefined);
  }
  return (
    <>
      <CheckboxField
        label="This is homework, with other inputs for each student"
        checked={draft.assignment !== undefined}
        onChange={tick}
      />
      {draft.assignment && (
        <div className="editor-part">
          <p className="soft small">
            Each student gets their own {'{key}'} and {'{nonce}'}, and the words {'{a}'} to {'{d}'}.
            A value that you add here can stand in a text, a frame’s link or a field of an answer.
          </p>
          <SchemaFields
            path={['assignment']}
            shape={ASSIGNMENT_SHAPE}
            except={['seed', 'markingKey', 'derivation']}
          />
        </div>
      )}
    </>
  );
}

export function LessonForm(): ReactNode {
  return (
    <>
      <Findings path={[]} />
      <Findings path={['steps']} />
      <TextField path={['title']} label="Title of the lesson" />
      <TextField
        path={['summary']}
        label="Summary"
        help="One sentence, for the list of lessons."
        rows={2}
      />
      <ListField
        path={['outcomes']}
        label="Outcomes"
        help="What a student can do afterwards. Start each with a verb, such as “Explain”."
        noun="outcome"
        blank=""
      />
      <ListField
        path={['terms']}
        label="The lesson’s own terms"
        help="Write [[term]] in a step, and students can press the word to read its meaning."
        noun="term"
        blank={{ term: '', meaning: '' }}
      >
        {(path, label) => (
          <>
            <TextField path={[...path, 'term']} label={label} />
            <TextField
              path={[...path, 'meaning']}
              label={`Meaning of ${label.toLowerCase()}`}
              rows={2}
            />
            <Findings path={[...path, 'view']} />
            <Findings path={path} />
          </>
        )}
      </ListField>
      <NumberField
        path={['minutes']}
        label="Minutes"
        help="Optional. If you give none, the time is estimated from the text."
      />
      <AssignmentForm />
    </>
  );
}

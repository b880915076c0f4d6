import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { DESIGNS, findDesign } from '../../../core/catalogue.ts';
import { optionTitle } from '../../../core/designNames.ts';
import { folderOf } from '../../../core/trace-files/paths.ts';
import { numberIn, PORT_KEYS } from '../../../core/workbench/bench.ts';
import type { BenchChanges } from '../../../core/workbench/bench.ts';
import { modulesIn, sourcesFor } from '../../../core/workbench/proposeProject.ts';
import { CommittedRow, SelectRow } from '../../../ui/fields.tsx';
import type { Results } from '../analysis/useResults.ts';
import type { Session } from '../projects/session.ts';
import { CheckForm } from './CheckForm.tsx';
import { numberProblem } from './form.ts';
import type { FormProps } from './form.ts';
import { PortsForm } from './PortsForm.tsx';
import './setup.css';

/** `declared` are the values that the last compiled design had. */
function ParametersForm({
  bench,
  change,
  declared,
}: FormProps & { declared: Record<string, string> }): ReactNode {
  const all = Object.entries({ ...declared, ...bench.parameters });
  const numbers = all.filter(([, value]) => Number.isSafeInteger(Number(value)));
  function commit(name: string, text: string): void {
    const others = Object.entries(bench.parameters).filter(
      ([other]) => other !== name || text !== '',
    );
    change({
      parameters: { ...Object.fromEntries(others), ...(text !== '' && { [name]: numberIn(text) }) },
    });
  }
  if (numbers.length === 0) return null;
  return (
    <fieldset className="parameters">
      <legend>Parameters</legend>
      {numbers.map(([name, value]) => (
        <div key={name}>
          <CommittedRow
            label={name}
            value={String(value)}
            check={(text) => (text ? numberProblem(text) : undefined)}
            onCommit={(text) => commit(name, text)}
          />
        </div>
      ))}
    </fieldset>
  );
}

export function SetupPane({ session, results }: { session: Session; results: Results }): ReactNode {
  const { bench, ports, compiled } = results;
  const { current } = session.project;
  const modules = useMemo(
    () => [...new Set(modulesIn(current.files).map(({ name }) => name))].sort(),
    [current],
  );
  if (!bench)
    return <p>The form needs a valid bench file. Fix {current.bench} under Source first.</p>;

  const form = { bench, change: (changes: BenchChanges) => session.editBench(changes) };
  const hierarchy = compiled.value?.design.content.hierarchy;
  const base = findDesign(bench.design ?? '');
  function chooseTop(top: string): void {
    // Its ports are then proposed afresh. The vectors were typed, so they stay.
    const cleared = [...PORT_KEYS.filter((key) => key !== 'vectors'), 'design', 'parameters'].map(
      (key) => [key, undefined] as const,
    );
    form.change({
      ...Object.fromEntries(cleared),
      ...sourcesFor(current.files, folderOf(current.bench), top),
    });
  }
  const parameters = (
    <ParametersForm
      {...form}
      declared={hierarchy?.module === bench.top ? hierarchy.parameters : {}}
    />
  );
  const top = (
    <SelectRow
      label="Top module"
      value={bench.top}
      options={modules.map((name) => [name, name])}
      onChange={chooseTop}
    />
  );
  return (
    <div className="setup-form bench-form" role="group" aria-label="Set-up" tabIndex={0}>
      {bench.design === undefined ? (
        <>
          {top}
          {ports.value ? (
            <PortsForm {...form} ports={ports.value} />
          ) : (
            <p className="soft">Its ports appear here once it compiles.</p>
          )}
          {ports.value && <CheckForm {...form} ports={ports.value} />}
          {parameters}
        </>
      ) : (
        <>
          {base && hasOtherCipher(base) && (
            <SelectRow
              label="Check it as"
              value={base.id}
              options={DESIGNS.filter(hasOtherCipher).map((each) => [each.id, optionTitle(each)])}
              onChange={(design) => form.change({ design })}
            />
          )}
          {parameters}
          <p className="soft">
            It has the ports of {bench.design}, so it is driven as that is, and checked against the
            reference cipher.
          </p>
          {top}
        </>
      )}
    </div>
  );
}

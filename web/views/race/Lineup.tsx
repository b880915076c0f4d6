import { ListPlus, Plus, X } from 'lucide-react';
import { memo, useId } from 'react';
import type { ReactNode } from 'react';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Design } from '../../core/design.ts';
import { optionTitle } from '../../core/designNames.ts';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { openScene } from '../../ui/deck/scenes.ts';
import type { SetParams } from '../../ui/params.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { allPublished } from './clocks.ts';
import type { ClockSource } from './clocks.ts';
import { FEWEST_LANES, MOST_LANES, PRESETS } from './raceParams.ts';
import type { RACE_PARAMS } from './raceParams.ts';
import { listedDesigns } from '../../hardware/designs.ts';

const SOURCES = [
  ['published', 'Published clocks'],
  ['measured', 'Ours, on an ECP5'],
] as const;
const FIRST_RACE = 'A first race';

interface LineupProps {
  designs: readonly Design[];
  source: ClockSource;
  ask: boolean;
  set: SetParams<typeof RACE_PARAMS>;
}

/** Chooses the designs: a preset, or design by design. */
export const Lineup = memo(function Lineup({ designs, source, ask, set }: LineupProps): ReactNode {
  const menu = useId();
  const all = listedDesigns().filter((design) => !hasOtherCipher(design));
  const ids = designs.map(({ id }) => id);
  const preset = PRESETS.find((candidate) => candidate.designs.join() === ids.join());
  const enter = (chosen: string[]): void => set({ designs: chosen, at: 0 }, 'push');

  function choosePreset(title: string): void {
    if (title === FIRST_RACE) openScene({ scene: 'pair' });
    const chosen = PRESETS.find((candidate) => candidate.title === title);
    if (chosen) set({ designs: chosen.designs, by: chosen.by, at: 0, speed: 0 }, 'push');
  }

  /** Picking a design that already races swaps the two lanes. */
  function replace(old: string, chosen: string): void {
    enter(ids.map((id) => (id === old ? chosen : id === chosen ? old : id)));
  }

  /** The catalogue's next design, which is likeliest to be a fair match. */
  function add(): void {
    const after = all.findIndex(({ id }) => id === ids.at(-1));
    const next = [...all.slice(after), ...all].find(({ id }) => !ids.includes(id));
    if (next) enter([...ids, next.id]);
  }

  return (
    <>
      <select
        aria-label="Preset"
        value={preset?.title ?? ''}
        onChange={({ target }) => choosePreset(target.value)}
      >
        {!preset && <option value="">Your own</option>}
        <option>{FIRST_RACE}</option>
        {PRESETS.map(({ title }) => (
          <option key={title}>{title}</option>
        ))}
      </select>
      <button type="button" className="lineup-button" aria-label="Designs" popoverTarget={menu}>
        <ListPlus /> <span>Designs</span>
      </button>
      <div id={menu} popover="auto" className="menu lineup">
        {designs.map((design, lane) => (
          <div key={lane} className="row">
            <DesignPicker
              label={`Design ${lane + 1}`}
              design={design}
              choices={all}
              shown={optionTitle}
              onChange={({ id }) => replace(design.id, id)}
            />
            <button
              type="button"
              className="icon quiet"
              aria-label={`Remove ${design.id}`}
              disabled={ids.length <= FEWEST_LANES}
              onClick={() => enter(ids.filter((id) => id !== design.id))}
            >
              <X />
            </button>
          </div>
        ))}
        <button type="button" disabled={ids.length >= MOST_LANES} onClick={add}>
          <Plus /> Add a design
        </button>
        {allPublished(designs) ? (
          <Segmented
            label="Clocks"
            value={source}
            options={SOURCES}
            onChange={(clocks) => set({ clocks, at: 0 }, 'push')}
          />
        ) : (
          <p className="soft small">
            Not all of these have a published clock, so all run at the clocks that we measured for
            an ECP5 FPGA.
          </p>
        )}
        <label>
          <input type="checkbox" checked={ask} onChange={() => set({ ask: !ask, at: 0 })} /> Give
          the cycles first, and ask which design is fastest
        </label>
      </div>
    </>
  );
});

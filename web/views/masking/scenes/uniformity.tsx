/** How often each sharing occurs: the thesis's Tables 2 to 4, and two values together. */
import type { Gadget, UniformityTable } from '../../../../build/gadgets/gadgets.js';
import { Choice } from '../../../ui/Choice.tsx';
import { counted } from '../../../core/text/numbers.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { portNames } from '../circuit.ts';
import { GadgetChoice, Named } from '../controls.tsx';
import { jointPicture, singlePicture } from '../drawing/counts.tsx';
import { meaningOf, textOf, titleOf } from '../../../core/gadgets/presets.ts';
import { SENTENCE_EMS, shortener } from '../shortNames.ts';
import { rtlOf } from '../rtl.ts';
import type { Scene, Settings } from '../scene.ts';
import { assignments, isWrong, rowVerdict, sharingText, valueOf } from '../captions.ts';
import { unreadable } from './unreadable.tsx';
import { listed } from '../../../core/text/listed.ts';

/** Each output alone, and then with each masked value before it. */
function tableChoices({ inputs, outputs }: Gadget): string[] {
  const masked = inputs.filter(({ shares }) => shares.length > 1);
  const pairs = outputs.flatMap(({ name }, at) =>
    [...outputs.slice(0, at), ...masked].map((other) => `${other.name},${name}`),
  );
  return [...outputs.map(({ name }) => name).reverse(), ...pairs];
}

function headingOf(
  { asking, gadget: id }: Settings,
  carryIn: Settings['carryIn'],
  gadget: Gadget,
  names: string[],
  { rows, evenCount }: UniformityTable,
): string {
  const values = listed(names.map((name) => meaningOf(id, name) ?? name));
  const opening = {
    free: id === 'own' ? 'In your gadget, ' : `In “${titleOf(id)}”, `,
    zero: 'With the carry-in’s shares fixed at 000, ',
    reshared: 'With the carry-in re-shared, ',
  }[carryIn];
  const sentence = (text: string): string => opening + text;
  if (asking) return sentence(`will every way to share ${values} still be equally frequent?`);
  const joint = names.length > 1;
  // From left to right, as the table has them.
  const validCounts = ({ valid, counts }: (typeof rows)[number]): number[] =>
    counts.filter((_, sharing) => valid.includes(sharing));
  if (rows.some(isWrong))
    return 'Some sharings recombine to the wrong value: this gadget is not correct.';
  const uneven = rows.find(({ uniform }) => !uniform);
  if (!uneven) {
    const times = counted(valueOf(evenCount), 'time');
    return joint
      ? sentence(
          `every valid pair of sharings of ${values} occurs ${times}, so they are jointly uniform.`,
        )
      : sentence(`every way to share the output occurs ${times}, so the output is uniform.`);
  }
  if (joint)
    return sentence(
      `some pairs of sharings of ${values} are more frequent than others, so they are not jointly uniform.`,
    );
  const operands = uneven.inputs.filter((_, at) => !gadget.inputs[at]?.tie).map(Number);
  const subject =
    ['the tied inputs give', `operand ${operands[0]} gives`][operands.length] ??
    `operands ${operands.join(', ')} give`;
  return sentence(
    `${subject} the counts ${validCounts(uneven).join(', ')}, so the output is not uniform.`,
  );
}

export const uniformity: Scene = {
  title: 'Uniformity',
  frames: [
    { gadget: 'ti-xor2' },
    { gadget: 'ti-xor3' },
    { gadget: 'ti-carry' },
    { gadget: 'ti-carry', carryIn: 'zero', asking: true },
    { gadget: 'ti-carry', carryIn: 'zero' },
    { gadget: 'ti-carry', carryIn: 'reshared' },
    { gadget: 'ti-adder', of: 's,r' },
    { gadget: 'ti-adder', of: 'b,r' },
    { gadget: 'classic-and' },
  ],
  async prepare(settings, lab, change) {
    const refusal = await unreadable(settings, lab, change);
    if (refusal) return refusal;
    const source = textOf(settings);
    const written = await lab.ask({ source }, 'gadget');
    const last = written.inputs.at(-1);
    const hasCarryIn = last?.name === 'c' && last.shares.length === 3 && !last.tie;
    const carryIn = hasCarryIn ? settings.carryIn : 'free';
    const subject = { source, carryIn };
    const gadget = await lab.ask(subject, 'gadget');
    const choices = tableChoices(gadget);
    const chosen = choices.find((choice) => choice === settings.of) ?? choices[0] ?? '';
    const names = chosen.split(',');
    const table = await lab.ask(subject, 'uniformityTable', names);

    const width = names.length * gadget.shareCount;
    const sentences = table.rows.map((row) => {
      const { inputs, counts } = row;
      const seen = counts.flatMap((count, key) =>
        count ? [`${sharingText(key, width)}: ${count}`] : [],
      );
      const inputNames = portNames(gadget).slice(0, inputs.length);
      return `${assignments(inputNames, inputs)} gives ${seen.join(', ')}; ${rowVerdict(row)}.`;
    });
    const shorten = shortener(gadget, SENTENCE_EMS);
    const draw = names.length > 1 ? jointPicture : singlePicture;
    return {
      heading: shorten(headingOf(settings, carryIn, gadget, names, table)),
      rtl: rtlOf(carryIn === 'free' ? settings.gadget : 'ti-zero-carry'),
      controls: (
        <>
          <GadgetChoice {...settings} onChange={(id) => change({ gadget: id, of: null })} />
          <Choice
            label="Sharings to count"
            value={chosen}
            options={choices.map((choice) => [
              choice,
              shorten(`Count ${choice.replace(',', ' with ')}`),
            ])}
            onChange={(of) => change({ of })}
          />
          {hasCarryIn && (
            <Named name="Carry-in">
              <Segmented
                label="Carry-in"
                value={carryIn}
                options={[
                  ['free', 'Any'],
                  ['zero', 'Tied to 000'],
                  ['reshared', 'Re-shared'],
                ]}
                onChange={(to) => change({ carryIn: to })}
              />
            </Named>
          )}
        </>
      ),
      picture: {
        description: `Each value of the inputs has ${counted(table.casesPerRow, 'case')}. ${settings.asking ? '' : sentences.join(' ')}`,
        ...draw({ gadget, names, table, asking: settings.asking, narrow: settings.narrow }),
      },
    };
  },
};

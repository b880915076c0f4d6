import type { ViewHelp } from '../../ui/help/help.ts';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'The manual',
      text: [
        'The Guide says how to use each view. The Reference has the file formats and methods, Results has what we measured, and Development is for those who change the code.',
        'Search finds the sections that hold all your words. An address such as #/rounds is a link that opens that view. Press a heading to put its link in the address bar.',
      ],
      legend: [],
      keys: [
        [['/'], 'Search'],
        [['↓', '↑'], 'Scroll'],
      ],
      manual: 'guide/controls#the-manual',
    },
  ],
};

import type { ViewHelp } from '../../ui/help/help.ts';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'About this site',
      text: [
        'This page introduces the thesis and the papers that the other views name, explains the four labels that say where a number comes from, and lists what your browser keeps.',
      ],
      legend: [],
      keys: [],
      manual: 'overview',
    },
  ],
};

import type { ViewHelp } from '../../../ui/help/help.ts';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'Writing a lesson',
      text: [
        'A lesson is a list of steps. Each step is one frame of a view, with a short text for the projector, notes for reading alone, and perhaps a question.',
        'The editor has forms on the left and a live preview on the right. Set the preview up with the view’s own controls, and press “Use the preview’s frame”. The Share page lists what is unfinished, and then gives a link or a file.',
        'Drafts are saved as you type, in this browser only.',
      ],
      legend: [],
      keys: [[['Ctrl Z', 'Ctrl Y'], 'In the editor, undo or redo']],
      manual: 'guide/writing-lessons',
    },
  ],
};

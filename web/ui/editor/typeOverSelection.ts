import { EditorView } from '@codemirror/view';

/** Left to replace a selection, Chromium copies its colour to an inline style, which the policy forbids. */
export const TYPE_OVER_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty)
      return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

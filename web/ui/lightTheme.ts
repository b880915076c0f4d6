/** Reports and printed pages are on white, whatever the screen's theme. Importing this sets up the printing. */

/** Returns a function that restores the theme. */
function switchToLightTheme(): () => void {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  // Without this, a colour with a transition would still be read at its old value.
  const change = (to: string | undefined): void => {
    dataset.theme = to;
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  };
  if (theme !== 'dark') return () => undefined;
  change('light');
  return () => change(theme);
}

/** The theme is back before the screen is next painted. */
export function inLightTheme<T>(read: () => T): T {
  const restore = switchToLightTheme();
  try {
    return read();
  } finally {
    restore();
  }
}

window.addEventListener('beforeprint', () =>
  window.addEventListener('afterprint', switchToLightTheme(), { once: true }),
);

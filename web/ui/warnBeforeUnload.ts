/** Makes the browser ask before a reload or a closed tab, whenever that would lose work. */
export function warnBeforeUnload(wouldLoseWork: () => boolean): void {
  window.addEventListener('beforeunload', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}

const CONTROL = 'button:enabled, input, select, textarea, summary';

export function focusHeading() {
  const page = document.querySelector('main > :not([hidden])');
  // A problem says more than the heading does.
  (page?.querySelector<HTMLElement>('[role=alert]') ?? page?.querySelector('h1'))?.focus();
}

/** Notes where focus is. If that control then vanishes, the returned function moves focus to its row or the next. */
export function focusKeeper(): () => void {
  const row = document.activeElement?.closest('li');
  const nearby = [
    row,
    row?.nextElementSibling,
    row?.previousElementSibling,
    document.activeElement?.closest('section'),
  ];
  return () => {
    if (document.activeElement !== document.body) return;
    const control = nearby.map((place) => place?.querySelector<HTMLElement>(CONTROL)).find((it) => it?.isConnected);
    // A mouse click focuses no button in Safari, and the page should not jump then.
    (control ?? document.querySelector<HTMLElement>('main h1'))?.focus({ preventScroll: !control });
  };
}

/** Attach to an element that should take focus when it appears. */
export function takeFocus(element: HTMLElement) {
  element.focus();
}

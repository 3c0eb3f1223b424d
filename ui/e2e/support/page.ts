// Functions that run inside the page, so each stands alone.

/** The control with this name, as a person would find it; with `focused`, only if it has focus. */
export function control(name: string, focused: boolean): Element | undefined {
  const tidy = (text?: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();
  const nameOf = (element: HTMLElement & { labels?: NodeListOf<HTMLElement> }) =>
    tidy(element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).innerText);
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>('button:enabled, input, select, textarea, summary')].filter(
    (element) => element.getClientRects().length > 0 && (!focused || element === document.activeElement),
  );
  return controls.find((it) => nameOf(it) === name) ?? controls.find((it) => nameOf(it).startsWith(name));
}

export function isIdle(): boolean {
  return document.querySelector('main[data-busy=false] h1') !== null;
}

export function visibleText(selector: string): string {
  const parts = [...document.querySelectorAll<HTMLElement>(selector)].filter((it) => it.getClientRects().length > 0);
  return parts.map((part) => part.innerText.replace(/\s+/g, ' ').trim()).join('\n');
}

/** Switches the style sheet's own dark rules on or off, which saves a restart under another desktop theme. */
export function dress(language: string, dark: boolean) {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const media = rules.filter((rule) => rule instanceof CSSMediaRule).map((rule) => rule.media);
  const darkRules = media.filter((it) => it.mediaText.includes('prefers-color-scheme'));
  if (darkRules.length === 0) throw new Error('There is no dark theme.');
  for (const it of darkRules) it.mediaText = `(prefers-color-scheme: dark)${dark ? ', all' : ''}`;
  const select = document.querySelector<HTMLSelectElement>('header select');
  if (!select || select.value === language) return;
  select.value = language;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Whatever sticks out of the window sideways, or holds more than it shows. */
export function cutOff(): string[] {
  const width = document.documentElement.clientWidth;
  const isCut = (element: HTMLElement) => {
    const { left, right } = element.getBoundingClientRect();
    const spills = element.matches('button, h1, h2, p:not(.unseen), li, pre, dialog, [role=region]');
    const tooTall = element.matches('button') && element.scrollHeight > element.clientHeight + 2;
    return left < -1 || right > width + 1 || tooTall || (spills && element.scrollWidth > element.clientWidth + 2);
  };
  const shown = [...document.querySelectorAll<HTMLElement>('body *')].filter((it) => it.getClientRects().length > 0);
  return shown.filter(isCut).map((element) => element.outerHTML.slice(0, 160));
}

export async function violations(): Promise<string[]> {
  const { axe } = window as unknown as { axe: typeof import('axe-core') };
  const rules = { 'target-size': { enabled: true } };
  const { violations } = await axe.run(document, { rules, resultTypes: ['violations'], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

export function zoom(value: number): Promise<void> {
  type Tauri = { __TAURI_INTERNALS__: { invoke(command: string, args: object): Promise<void> } };
  return (window as unknown as Tauri).__TAURI_INTERNALS__.invoke('plugin:webview|set_webview_zoom', { value });
}

/** Keeps a command's answer from the page until it is sent a "release" event, so that a passing screen stays. */
export function holdAnswer(command: string) {
  const released = new Promise((resolve) => addEventListener('release', resolve));
  const { fetch } = window;
  window.fetch = async (address, options) => {
    const answer = await fetch(address, options);
    if (String(address).endsWith(command)) await released;
    return answer;
  };
}

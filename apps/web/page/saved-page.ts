// The page as a file that holds a state: what can be sent when there is no address to send.

const stateTag = 'meta[name="chessroute-state"]';

/** The document as it was loaded. The script is its last element, and has drawn nothing yet. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** The fragment that this file was saved with, or "". */
export const savedFragment = document.querySelector<HTMLMetaElement>(stateTag)?.content ?? "";

/** The text of a file that opens as a link with this fragment does. */
export function pageHolding(fragment: string): string {
  pristine.querySelector(stateTag)?.setAttribute("content", fragment);
  return `<!doctype html>\n${pristine.outerHTML}`;
}

/** Whether the page's address means anything on another computer. */
export function isHosted(): boolean {
  const isThisComputer = /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(location.hostname);
  return /^https?:$/.test(location.protocol) && !isThisComputer;
}

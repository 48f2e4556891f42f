// Ties the store to the user's hands: where one step to undo ends, and the keys that undo it.
import type { Store } from "./store";

/** Typing that goes on after this long is a step of its own. */
const pauseMs = 1000;

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type]), [type=text]");
}

/** Whether the edit is one key's worth, unlike a paste, a cut or a drop. */
function isKeystroke({ inputType, data, isComposing }: InputEvent): boolean {
  return isComposing || data?.length === 1 || /^(deleteContent|insertLineBreak)/.test(inputType);
}

/** A step is one click, one drag, one paste or one run of typing, with all that follows from it. */
export function listenForUndo(store: Store): void {
  const capture = { capture: true };
  let typedAt = -Infinity;
  function beginStep() {
    typedAt = -Infinity;
    store.beginStep();
  }
  addEventListener("pointerdown", beginStep, capture);
  addEventListener("focusin", beginStep, capture);
  addEventListener("drop", beginStep, capture);
  // A screen reader clicks with no pointer.
  addEventListener("click", ({ detail }) => detail === 0 && beginStep(), capture);

  addEventListener(
    "input",
    (event) => {
      const isTyped = event instanceof InputEvent && isKeystroke(event);
      if (!isTyped || event.timeStamp - typedAt > pauseMs) beginStep();
      if (isTyped) typedAt = event.timeStamp;
    },
    capture,
  );

  addEventListener(
    "keydown",
    (event) => {
      if (!isTextField(event.target)) beginStep();
      // With a Korean keyboard `key` is a Hangul letter, and only `code` tells which key it was.
      const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^Key[YZ]$/.test(key)) return;
      event.preventDefault();
      if (key === "KeyZ" && !event.shiftKey) store.undo();
      else store.redo();
    },
    capture,
  );
}

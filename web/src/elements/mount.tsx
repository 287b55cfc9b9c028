/** Puts a game in an element's shadow root. */

import { render } from "preact";
import { calmClicks } from "../shell/input";
import { settings } from "../shell/settings";
import type { Tally } from "../storage/tally";
import { files } from "./host";
import { Puzzle } from "./puzzle";
import type { Request } from "./request";
import type { Solved } from "./types";

/** The app's styles, as `scripts/element-styles.js` makes them over. */
declare const STYLES: string;

// Unlike a style element, this is allowed by any content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

function isInSight(frame: HTMLElement): boolean {
  const { top, bottom } = frame.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** A click anywhere in the frame gives it the keys, even on a button that then goes away. */
function holdFocus(frame: HTMLElement): void {
  const take = () => frame.focus({ preventScroll: true });
  frame.tabIndex = -1;
  frame.addEventListener("mousedown", () => frame.matches(":focus-within") || take());
  frame.addEventListener("click", () =>
    requestAnimationFrame(() => document.activeElement === document.body && take()),
  );
}

export function mount(root: ShadowRoot, addresses: typeof files) {
  Object.assign(files, addresses);
  const { host } = root;
  const frame = Object.assign(document.createElement("div"), {
    className: "frame",
    lang: settings.value.lang,
  });
  root.adoptedStyleSheets = [sheet];
  root.append(frame);
  calmClicks(frame);
  holdFocus(frame);
  let isTouched = false;
  // A finger that drags a car gives nothing the focus.
  for (const type of ["focusin", "pointerdown"]) {
    frame.addEventListener(type, () => {
      isTouched = true;
    });
  }

  const boxFor = (id: string) => ({
    frame,
    isInUse: () => isTouched && isInSight(frame),
    onShown: () => host.setAttribute("data-id", id),
    onWon({ seconds, hints, shown = false }: Tally) {
      const detail: Solved = { id, time: seconds, hints, shown };
      host.dispatchEvent(
        new CustomEvent("cacumen-solved", { detail, bubbles: true, composed: true }),
      );
    },
  });
  let showing = "";
  return {
    show({ theme, ...request }: Request) {
      frame.dataset.theme = theme;
      const key = JSON.stringify(request);
      if (key === showing) return;
      showing = key;
      host.removeAttribute("data-id");
      render(<Puzzle key={key} {...request} boxFor={boxFor} />, frame);
    },
    unmount() {
      host.removeAttribute("data-id");
      render(null, frame);
    },
  };
}

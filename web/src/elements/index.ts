/**
 * The entry script of the elements. It only defines them: the games, in the language wanted, and
 * each engine load when an element needs them.
 */

import type { mount } from "./mount";
import { CHOOSERS, KINDS, type Kind, type Request } from "./request";

/** Each address is written out, in the one form by which bundlers know a file that they must copy. */
const addresses = () => ({
  sudoku: new URL("./sudoku.wasm", import.meta.url).href,
  rush: new URL("./rush.wasm", import.meta.url).href,
  bulls: new URL("./bulls.wasm", import.meta.url).href,
  en: new URL("./words/en.txt", import.meta.url).href,
  es: new URL("./words/es.txt", import.meta.url).href,
});

/** A script for each language, since the games keep theirs in a module and a page may have both. */
const GAMES = {
  en: () => import("#games/en"),
  es: () => import("#games/es"),
};

const NOT_LOADED = {
  en: "The puzzle could not be loaded. Check your connection, and reload the page.",
  es: "No se ha podido cargar el puzle. Comprueba tu conexión y recarga la página.",
};

function langOf(element: Element): keyof typeof GAMES {
  const tag = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  const root = element.getRootNode();
  if (!tag && root instanceof ShadowRoot) return langOf(root.host);
  return /^es\b/i.test(tag ?? "") ? "es" : "en";
}

function requestOf(element: Element, kind: Kind): Request {
  const given = CHOOSERS.map((name) => [name, element.getAttribute(name)]);
  const theme = element.getAttribute("theme");
  return {
    kind,
    choices: Object.fromEntries(given.filter(([, text]) => text)),
    theme: theme === "dark" || theme === "auto" ? theme : "light",
  };
}

function define(kind: Kind): void {
  class Puzzle extends HTMLElement {
    static observedAttributes = [...CHOOSERS, "lang", "theme"];

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #pageLang = new MutationObserver(() => this.#refresh());
    #game: ({ lang: string } & ReturnType<typeof mount>) | undefined;
    /** Counts changes, so that only the latest is drawn. */
    #turn = 0;

    connectedCallback() {
      this.#pageLang.observe(this.ownerDocument, { attributeFilter: ["lang"], subtree: true });
      this.#refresh();
    }

    disconnectedCallback() {
      this.#pageLang.disconnect();
      this.#turn++;
      this.#clear();
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#refresh();
    }

    #clear() {
      this.#game?.unmount();
      this.#game = undefined;
      this.#root.replaceChildren();
    }

    async #refresh() {
      const turn = ++this.#turn;
      const lang = langOf(this);
      const games = await GAMES[lang]().catch(() => undefined);
      if (turn !== this.#turn) return;
      if (this.#game?.lang !== lang) this.#clear();
      if (!games) {
        const apology = { role: "alert", lang, textContent: NOT_LOADED[lang] };
        return this.#root.append(Object.assign(document.createElement("p"), apology));
      }
      this.#game ??= { lang, ...games.mount(this.#root, addresses()) };
      this.#game.show(requestOf(this, kind));
    }
  }
  // A page may have the script twice.
  if (!customElements.get(`cacumen-${kind}`)) customElements.define(`cacumen-${kind}`, Puzzle);
}

// A server that renders the page has no elements to define.
if (typeof customElements !== "undefined") KINDS.forEach(define);

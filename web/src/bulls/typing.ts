/** A code that is being typed, from the keyboard wherever the focus is, or from keys on screen. */

import { useRef, useState } from "preact/hooks";
import { isChord, useKeys } from "../shell/input";

const withoutAccents = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

/** The symbols in a text. Case and accents are ignored, unless they tell two symbols apart. */
export function symbolsIn(text: string, symbols: readonly string[]): string[] {
  const named = (name: string) => symbols.find((symbol) => symbol.toLowerCase() === name);
  return [...text.normalize("NFC")].flatMap(
    (typed) =>
      symbols.find((symbol) => symbol === typed) ??
      named(typed.toLowerCase()) ??
      named(withoutAccents(typed.toLowerCase())) ??
      [],
  );
}

/** `onEnter` takes a whole code, and says whether the entry should be emptied. */
export function useTyping(
  symbols: readonly string[],
  length: number,
  onEnter: (code: string) => Promise<boolean>,
) {
  const [code, setCode] = useState<string[]>([]);
  const input = useRef<HTMLInputElement>(null);
  const add = (symbol: string) => setCode((code) => [...code, symbol].slice(0, length));
  const erase = () => setCode((code) => code.slice(0, -1));
  const submit = async () => {
    if (code.length < length) return;
    // Emptied at once, so that a fast typist's next code is not cut.
    setCode([]);
    if (!(await onEnter(code.join("")))) setCode((typed) => (typed.length ? typed : code));
  };
  useKeys((event) => {
    const [symbol] = [...event.key].length === 1 ? symbolsIn(event.key, symbols) : [];
    const act = symbol ? () => add(symbol) : { Backspace: erase, Enter: submit }[event.key];
    if (!act || isChord(event)) return false;
    input.current?.focus({ preventScroll: true });
    act();
    return true;
  }, true);
  /** For text that comes with no key, such as a paste, or a letter after its accent. */
  const onInput = (event: InputEvent & { currentTarget: HTMLInputElement }) => {
    const read = symbolsIn(event.currentTarget.value, symbols).slice(0, length);
    if (!event.isComposing) event.currentTarget.value = read.join("");
    if (read.join("") !== code.join("")) setCode(read);
  };
  /** The properties of an unseen field, which takes the focus and speaks to screen readers. */
  const field = {
    ref: input,
    "data-game": true,
    value: code.join(""),
    inputMode: "none",
    autocomplete: "off",
    onInput,
  };
  return { code, add, erase, submit, field };
}

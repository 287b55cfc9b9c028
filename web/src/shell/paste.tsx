/** A box for a puzzle's text, which is read as soon as it changes. */

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import type { Engines } from "../engine/worker";
import { isInTextField } from "./input";
import type { Lang } from "./settings";

export interface Paste {
  text: string;
  setText(text: string): void;
  /** The text is still being read, or was refused, so the board does not show it. */
  isUnread: boolean;
  error: string | undefined;
}

/** Hands `onRead` whatever `read` makes of the text. Pasting anywhere on the page works too. */
export function usePaste<T>(
  read: (engines: Engines, text: string, lang: Lang) => Promise<T>,
  onRead: (value: T) => Promise<void>,
): Paste {
  const [text, setText] = useState("");
  const [shown, setShown] = useState<T>();
  const isBlank = !text.trim();
  const { value, error } = useAnswer(
    (engines, lang) => (isBlank ? undefined : read(engines, text, lang)),
    text,
  );
  useLayoutEffect(() => {
    if (value !== undefined) onRead(value).then(() => setShown(value));
  }, [value]);
  useLayoutEffect(() => {
    const take = (event: ClipboardEvent) => {
      if (!isInTextField(event)) setText(event.clipboardData?.getData("text") ?? "");
    };
    document.addEventListener("paste", take);
    return () => document.removeEventListener("paste", take);
  }, []);
  return { text, setText, isUnread: !isBlank && (value === undefined || value !== shown), error };
}

export function PasteBox(props: { label: string; example: string; paste: Paste }) {
  const { text, setText, error } = props.paste;
  const id = useId();
  return (
    <div class="section">
      <div class="field">
        <label for={id}>{props.label}</label>
        <textarea
          id={id}
          rows={4}
          spellcheck={false}
          placeholder={props.example}
          value={text}
          aria-invalid={!!error}
          aria-describedby={error && `${id}-error`}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      {error && (
        <p id={`${id}-error`} class="error">
          {error}
        </p>
      )}
    </div>
  );
}

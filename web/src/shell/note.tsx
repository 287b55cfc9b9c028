import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../engine/use-answer";
import { Button, IconButton } from "./controls";
import { t } from "./settings";
import { classes } from "./small";

export type Tone = "plain" | "hint" | "good" | "bad";
export type Message = [tone: Tone, words: ComponentChildren];

interface NoteProps {
  tone?: Tone;
  /** The way to put the message away, if it can be. */
  onClose?: (() => void) | undefined;
  children: ComponentChildren;
}

/** The one place on a screen where the app speaks. Screen readers read it as it changes. */
export function Note({ tone = "plain", onClose, children }: NoteProps) {
  const [box, words] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // A long message scrolls in its box, so that the board stays in sight, until it is opened.
  const [scrolls, setScrolls] = useState(false);
  const [isOpened, setOpened] = useState(false);
  if (isOpened && tone === "plain") setOpened(false);
  useEffect(() => {
    const [outer, inner] = [box.current, words.current];
    if (!outer || !inner) return;
    const measure = () => setScrolls(outer.scrollHeight > outer.clientHeight + 8);
    const observer = new ResizeObserver(measure);
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  const said = useRef("");
  useLayoutEffect(() => {
    const text = words.current?.textContent ?? "";
    if (text !== said.current) box.current?.scrollTo(0, 0);
    said.current = text;
  });
  return (
    <div class="speech">
      <div
        ref={box}
        class={classes("note", tone, isOpened && "opened", onClose && "closable")}
        role="status"
        tabIndex={scrolls ? 0 : undefined}
      >
        <div ref={words}>{children}</div>
      </div>
      {onClose && (
        <IconButton
          icon="close"
          label={t("Close the message", "Cerrar el mensaje")}
          onClick={onClose}
        />
      )}
      {scrolls && (
        <button type="button" class="more" onClick={() => setOpened(true)}>
          {t("Show all", "Ver todo")}
        </button>
      )}
    </div>
  );
}

/** The message for work that failed or was cancelled, with the way to ask for it again. */
export function failure({ error, retry }: Answer<unknown>): Message {
  return [
    "bad",
    <>
      {error}{" "}
      <span class="quiet">
        <Button onClick={retry}>{t("Try again", "Reintentar")}</Button>
      </span>
    </>,
  ];
}

/** The small pieces that every screen is made of. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../engine/use-answer";
import { link, route } from "./route";
import { t } from "./settings";

interface ScreenProps {
  title: string;
  /** Short facts under the title. Empty ones are left out. */
  facts?: (string | false | null | undefined)[];
  /** Links to the other screens of the puzzle: a path, a name, and whether it is this one. */
  tabs?: [path: string, name: string, current?: boolean][];
  children?: ComponentChildren;
}

export function Screen({ title, facts, tabs, children }: ScreenProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · cacumen`;
  }, [title]);
  useLayoutEffect(() => {
    if (route.value.visit === 0) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <div class="heading">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {facts && <p class="facts">{facts.filter(Boolean).join(" · ")}</p>}
        </div>
        {tabs && (
          <nav class="tabs" aria-label={title}>
            {tabs.map(([path, name, current]) => (
              <a key={path} href={link(path)} aria-current={current ? "page" : undefined}>
                {name}
              </a>
            ))}
          </nav>
        )}
      </div>
      {children}
    </>
  );
}

interface ButtonProps {
  onClick(): void;
  primary?: boolean;
  /** It does nothing, but unlike a disabled button it keeps the keyboard's focus. */
  off?: boolean;
  pressed?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, primary, off, pressed, label, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      aria-label={label}
      onClick={() => off || onClick()}
    >
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  name?(choice: T): string;
  onChange(choice: T): void;
  /** Shows the label to screen readers only. */
  bare?: boolean;
}

export function Choice<T>({
  label,
  value,
  choices,
  name = String,
  onChange,
  bare,
}: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex] ?? value)}
      >
        {choices.map((choice) => (
          <option key={String(choice)} value={String(choice)}>
            {name(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export type Tone = "plain" | "hint" | "good" | "bad";

/** The one place on a screen where the app speaks. Screen readers read it as it changes. */
export function Note({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`note ${tone}`} role="status">
      <div>{children}</div>
    </div>
  );
}

/** The engine's message as a sentence, without its asides on the command's flags. */
export function sentence(message: string): string {
  const text = message.replace(/`([^`]*)`/g, "“$1”").replace(/ \(--[^)]*\)/g, "");
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** Stands in for a screen whose puzzle is still coming, or cannot be had. */
export function Pending({ answer }: { answer: Answer<unknown> }) {
  if (!answer.error) return <div class="pending" aria-busy="true" />;
  return (
    <Screen title={t("This puzzle did not open", "Este puzle no se ha abierto")}>
      <div class="narrow">
        <Note tone="bad">{sentence(answer.error)}</Note>
        <div class="row">
          <a class="button primary" href={link("")}>
            {t("Today’s puzzles", "Puzles de hoy")}
          </a>
          <Button onClick={answer.retry}>{t("Try again", "Reintentar")}</Button>
        </div>
      </div>
    </Screen>
  );
}

export function NotFound() {
  return (
    <Screen title={t("This link leads nowhere", "Este enlace no lleva a ningún sitio")}>
      <div class="narrow">
        <Note tone="bad">
          {t("Part of it may have been lost in copying.", "Quizá se perdió una parte al copiarlo.")}
        </Note>
        <div class="row">
          <a class="button primary" href={link("")}>
            {t("Today’s puzzles", "Puzles de hoy")}
          </a>
        </div>
      </div>
    </Screen>
  );
}

/** Copies the page's address. Where the clipboard is closed, it shows the address instead. */
export function CopyLink() {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      setState("copied");
      setTimeout(() => setState("ready"), 2000);
    } catch {
      setState("refused");
    }
  };
  return (
    <>
      <Button onClick={copy}>
        <span aria-live="polite">
          {state === "copied" ? t("Copied", "Copiado") : t("Copy link", "Copiar enlace")}
        </span>
      </Button>
      {state === "refused" && (
        <input
          readOnly
          aria-label={t("Link", "Enlace")}
          value={location.href}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

/** Moves through a sequence whose positions are 0 to `last`. */
export function Stepper(props: {
  at: number;
  last: number;
  onChange(at: number): void;
  children?: ComponentChildren;
}) {
  const { at, last, onChange } = props;
  return (
    <div class="stepper">
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("Step", "Paso")}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <div class="row even">
        <Button off={at === 0} onClick={() => onChange(at - 1)}>
          {t("Back", "Atrás")}
        </Button>
        {props.children}
        <Button primary={!props.children} off={at === last} onClick={() => onChange(at + 1)}>
          {t("Next", "Siguiente")}
        </Button>
      </div>
    </div>
  );
}

/** A box for text, which `onRead` hands to the engine. It shows the engine's complaint. */
export function PasteBox(props: {
  label: string;
  example: string;
  onRead(text: string): Promise<void>;
}) {
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const id = useId();
  const read = () =>
    props.onRead(text).then(
      () => setError(""),
      (cause: Error) => setError(sentence(cause.message)),
    );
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
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <div class="row">
        <Button off={!text.trim()} onClick={read}>
          {t("Read it", "Leerlo")}
        </Button>
      </div>
    </div>
  );
}

/** Class names, without those that do not apply. */
export const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");

/** The numbers from 0 up to, but not including, `length`. */
export const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const placeName = (row: number, col: number): string =>
  t(`row ${row}, column ${col}`, `fila ${row}, columna ${col}`);

export const ARROWS: Record<string, [rows: number, cols: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The frame of a screen, and the screens that stand in for one that cannot be shown. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IS_GUEST } from "#host";
import type { Answer } from "../engine/use-answer";
import { Button } from "./controls";
import { Note } from "./note";
import { link, route } from "./route";
import { t } from "./settings";
import { classes, dotted } from "./small";

/** A link to another screen of the puzzle: a path, a name, and whether it is this one. */
export type Tab = [path: string, name: string, current?: boolean];

interface ScreenProps {
  title: string;
  /** Short facts under the title. Empty ones are left out. */
  facts?: (string | false | null | undefined)[];
  tabs?: Tab[];
  /** Something small that stands beside the facts. */
  aside?: ComponentChildren;
  /** The masthead names this screen, so a phone spends no room on its title. */
  compact?: boolean;
  children?: ComponentChildren;
}

/** In an element, which leaves the page its title, its headings, its focus and its scrolling. */
function GuestScreen({ title, facts, aside, children }: ScreenProps) {
  return (
    <>
      <div class="heading">
        <div class="titles">
          <strong>{title}</strong>
          {facts && <p class="facts">{dotted(facts)}</p>}
          {aside}
        </div>
      </div>
      {children}
    </>
  );
}

function AppScreen({ title, facts, tabs, aside, compact, children }: ScreenProps) {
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
      <div class={classes("heading", compact && "compact")}>
        <div class="titles">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {facts && <p class="facts">{dotted(facts)}</p>}
          {aside}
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

export const Screen = IS_GUEST ? GuestScreen : AppScreen;

interface TableProps {
  /** The class by which the styles know what kind of board it holds. */
  kind: string;
  board: ComponentChildren;
  /** What goes with the board, such as its keys. The styles put it under or beside the board. */
  pad?: ComponentChildren;
  /** The main controls, then the message, then whatever may lie below the fold of a phone. */
  children: ComponentChildren;
}

/** The layout of every screen that has a board. */
export function Table({ kind, board, pad, children }: TableProps) {
  return (
    <div class={`table ${kind}`}>
      <div class="stage">{board}</div>
      {pad && <div class="pad">{pad}</div>}
      <div class="side">{children}</div>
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

export function DeadEnd(props: { title: string; text: string; retry?(): void }) {
  return (
    <Screen title={props.title}>
      <div class="narrow">
        <Note tone="bad">{props.text}</Note>
        <div class="row">
          {!IS_GUEST && (
            <a class="button primary" href={link("")}>
              {t("Today’s puzzles", "Puzles de hoy")}
            </a>
          )}
          {props.retry && <Button onClick={props.retry}>{t("Try again", "Reintentar")}</Button>}
        </div>
      </div>
    </Screen>
  );
}

/** Stands in for a screen whose puzzle is still coming, or cannot be had. */
export function Pending({ answer: { error, retry } }: { answer: Answer<unknown> }) {
  if (!error)
    return (
      <div class="pending" aria-busy="true">
        {IS_GUEST && t("Loading…", "Cargando…")}
      </div>
    );
  const title = t("This puzzle did not open", "Este puzle no se ha abierto");
  return <DeadEnd title={title} text={error} retry={retry} />;
}

export function Broken({ retry }: { retry(): void }) {
  return (
    <DeadEnd
      title={t("Something went wrong", "Algo ha fallado")}
      text={t("Your games are still stored.", "Tus partidas siguen guardadas.")}
      retry={retry}
    />
  );
}

export function NotFound() {
  return (
    <DeadEnd
      title={t("This link leads nowhere", "Este enlace no lleva a ningún sitio")}
      text={t(
        "Part of it may have been lost in copying.",
        "Quizá se perdió una parte al copiarlo.",
      )}
    />
  );
}

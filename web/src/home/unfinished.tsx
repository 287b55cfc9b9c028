/** Every game that is left half done. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button, IconButton } from "../shell/controls";
import { dailyName, dayName, dayOf } from "../shell/days";
import type { Kind } from "../shell/kind";
import { levelName } from "../shell/levels";
import { link } from "../shell/route";
import { Section } from "../shell/screen";
import { t } from "../shell/settings";
import { dotted } from "../shell/small";
import { type Entry, games, isUnfinished, setDismissed } from "../storage/games";
import { kindOf } from "./kinds";

/** Whether an element has come near the screen, so that a long list draws only what is seen. */
function useSeen<E extends Element>() {
  const element = useRef<E>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.some((change) => change.isIntersecting) && setSeen(true),
      { rootMargin: "100%" },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, isSeen] as const;
}

function whenName({ date, played }: Entry): string {
  if (date || !played) return dailyName(date);
  const day = dayName(dayOf(played));
  return t(`Played on ${day}`, `Jugado el ${day}`);
}

function Row({ game, kind, onDismiss }: { game: Entry; kind: Kind; onDismiss(): void }) {
  const [row, isSeen] = useSeen<HTMLLIElement>();
  const id = game.path.slice(kind.under.length + 1);
  const glance = useAnswer(
    (engines) => (isSeen ? kind.glance(engines, id, game.level) : undefined),
    [isSeen, game.played],
  ).latest;
  const level = game.level ?? glance?.level;
  const name = dotted([kind.name(glance?.variant), level && levelName(level)]);
  if (game.dismissed) {
    return (
      <li ref={row} class="dismissed quiet">
        <span>{t(`Dismissed: ${name}`, `Descartado: ${name}`)}</span>
        <Button onClick={() => setDismissed(game.path, false)}>{t("Undo", "Deshacer")}</Button>
      </li>
    );
  }
  return (
    <li ref={row}>
      <a href={link(game.path)}>
        <div class="preview" aria-hidden="true">
          {glance?.picture}
        </div>
        <div>
          <strong>{name}</strong>
          <p>{whenName(game)}</p>
          <p>{glance?.progress}</p>
        </div>
      </a>
      <IconButton
        icon="close"
        label={t(`Dismiss ${name}`, `Descartar ${name}`)}
        onClick={onDismiss}
      />
    </li>
  );
}

export function Unfinished() {
  /** These keep their place until the player leaves, with the way to bring them back. */
  const [justDismissed, setJustDismissed] = useState<string[]>([]);
  const dismiss = (path: string) => {
    setJustDismissed([...justDismissed, path]);
    setDismissed(path, true);
  };
  const rows = games()
    .filter((game) => isUnfinished(game) || justDismissed.includes(game.path))
    .flatMap((game) => {
      const kind = kindOf(game.path);
      if (!kind) return [];
      return <Row key={game.path} game={game} kind={kind} onDismiss={() => dismiss(game.path)} />;
    });
  if (rows.length === 0) return null;
  return (
    <Section title={t("Left half done", "A medias")}>
      <ul class="unfinished">{rows}</ul>
    </Section>
  );
}

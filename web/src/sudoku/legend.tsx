/** What a grid's rules and a step's picture mean, and where to learn a technique. */

import type { Layout, Step, Technique } from "cacumen/sudoku";
import { IS_GUEST } from "#host";
import { lesson } from "../learn/lessons";
import { link } from "../shell/route";
import { t } from "../shell/settings";
import { hasLetters, isDirect } from "./cells";

export function LessonLink({ technique }: { technique: Technique }) {
  if (IS_GUEST) return <>{lesson(technique).name}</>;
  return (
    <a class="inline" href={link(`learn/${technique}`)}>
      {lesson(technique).name}
    </a>
  );
}

/** The rules of a variant, of which some have no marks. While a message says them, only paper does. */
export function Task({ layout, isSaid }: { layout: Layout; isSaid?: boolean }) {
  if (!layout.variant?.length) return null;
  return (
    <p class="legend task" hidden={isSaid}>
      {layout.task}
    </p>
  );
}

/** It names only what is in the picture. */
export function Legend({ step }: { step: Step | undefined }) {
  if (!step?.candidates.length || isDirect(step)) return null;
  const isForcing = step.technique === "forcing-chain";
  const sentences = [
    t("Ringed marks make the pattern.", "Las marcas rodeadas forman el patrón."),
    step.eliminations.length > 0 && t("Struck ones go.", "Las tachadas se borran."),
    hasLetters(step) &&
      t(
        "Each set has its own letter, colour and shape.",
        "Cada conjunto tiene su letra, su color y su forma.",
      ),
    isForcing &&
      t(
        "The numbers give the order in which cells are forced, and each arrow comes from a cause.",
        "Los números dan el orden en que se fuerzan las casillas, y cada flecha viene de una causa.",
      ),
    !isForcing &&
      step.links.length > 0 &&
      t(
        "A solid line is a strong link, and a dashed line a weak one.",
        "La línea continua es un enlace fuerte, y la discontinua, uno débil.",
      ),
    step.links.some(({ from, to }) => from.length + to.length > 2) &&
      t("A band joins marks that act as one.", "Una banda une las marcas que actúan como una."),
  ];
  return <p class="legend">{sentences.filter(Boolean).join(" ")}</p>;
}

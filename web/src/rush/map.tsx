/** The engine's graph of a cluster, cut down to fit beside the board. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { failure } from "../shell/note";
import { t } from "../shell/settings";
import { classes } from "../shell/small";
import { SEARCH } from "./moves";

/** Shows only the drawing, without its captions, stretched over the whole of `frame`. */
function mount(frame: HTMLElement, picture: string): void {
  const svg = new DOMParser().parseFromString(picture, "image/svg+xml").querySelector("svg");
  if (!svg) return;
  for (const part of svg.querySelectorAll("title, text, svg > rect:not([class]), .path circle"))
    part.remove();
  // A circle would stretch too. A line of no length, with round ends, keeps its shape.
  const ring = svg.querySelector(".current");
  for (const name of ["here", "here inner"]) {
    const dot = document.createElementNS(svg.namespaceURI, "path");
    dot.setAttribute("d", `M${ring?.getAttribute("cx")} ${ring?.getAttribute("cy")}h.01`);
    dot.setAttribute("class", name);
    svg.append(dot);
  }
  ring?.remove();
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("preserveAspectRatio", "none");
  frame.replaceChildren(svg);
  const { x, y, width, height } = svg.getBBox();
  svg.setAttribute("viewBox", `${x - 4} ${y - 4} ${width + 8} ${height + 8}`);
}

export function ClusterMap({ id }: { id: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const answer = useAnswer(({ rush }, lang) => rush.graph(id, { ...SEARCH, lang }), id);
  const graph = answer.latest;
  useLayoutEffect(() => {
    if (graph && frame.current) mount(frame.current, graph.text);
  }, [graph]);
  if (answer.error) {
    return (
      <p class="map error" role="alert">
        {failure(answer)[1]}
      </p>
    );
  }
  const legend = graph?.summary
    ? t(
        "Each bar is all the positions at one distance from the goal.",
        "Cada barra reúne las posiciones a una distancia de la meta.",
      )
    : t(
        "Each dot is a position that the cars can reach.",
        "Cada punto es una posición que los coches pueden alcanzar.",
      );
  return (
    <figure class={classes("map", (graph?.states ?? 0) > 600 && "dense")} aria-busy={!answer.value}>
      <div ref={frame} />
      <figcaption>
        <strong>{/<title>(.*)<\/title>/.exec(graph?.text ?? "")?.[1]}</strong>
        <span>
          {legend}{" "}
          {t(
            "The ring is you, and the line a shortest way down to a goal.",
            "El anillo eres tú, y la línea, un camino mínimo hasta una meta.",
          )}
        </span>
      </figcaption>
    </figure>
  );
}

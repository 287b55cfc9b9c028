/** The engine's graph of a cluster, beside the board. */

import { useAnswer } from "../engine/use-answer";
import { failure } from "../shell/note";
import { t } from "../shell/settings";
import { classes } from "../shell/small";
import { SEARCH } from "./moves";

export function ClusterMap({ id }: { id: string }) {
  const answer = useAnswer(({ rush }, lang) => rush.graph(id, { ...SEARCH, bare: true, lang }), id);
  const graph = answer.latest;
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
      <div dangerouslySetInnerHTML={{ __html: graph?.text ?? "" }} />
      <figcaption>
        <strong>{graph?.title}</strong>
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

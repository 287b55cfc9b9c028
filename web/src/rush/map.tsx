/** The engine's graph of a cluster, beside the board. */

import type { graph } from "cacumen/rush";
import { type Answer, useAnswer } from "../engine/use-answer";
import { failure } from "../shell/note";
import { t } from "../shell/settings";
import { classes } from "../shell/small";
import { SEARCH } from "./moves";

type Drawing = Awaited<ReturnType<typeof graph>>;

/** The map round a position, if one is wanted. */
export const useMap = (id: string | false): Answer<Drawing> =>
  useAnswer(
    ({ rush }, lang) => (id ? rush.graph(id, { ...SEARCH, bare: true, lang }) : undefined),
    id,
  );

export function ClusterMap({ map }: { map: Answer<Drawing> }) {
  const graph = map.latest;
  if (map.error) {
    return (
      <p class="map error" role="alert">
        {failure(map)[1]}
      </p>
    );
  }
  return (
    <figure class={classes("map", (graph?.states ?? 0) > 600 && "dense")} aria-busy={!map.value}>
      <div dangerouslySetInnerHTML={{ __html: graph?.text ?? "" }} />
      <figcaption>{graph?.title}</figcaption>
    </figure>
  );
}

/** It stands apart from the map, beside which a phone has no room for it. */
export function MapLegend({ map }: { map: Answer<Drawing> }) {
  const shapes = map.latest?.summary
    ? t(
        "On the map, each bar is all the positions at one distance from the goal.",
        "En el mapa, cada barra reúne las posiciones a una distancia de la meta.",
      )
    : t(
        "On the map, each dot is a position that the cars can reach.",
        "En el mapa, cada punto es una posición que los coches pueden alcanzar.",
      );
  const lines = t(
    "The ring is you, and the line a shortest way down to a goal.",
    "El anillo eres tú, y la línea, un camino mínimo hasta una meta.",
  );
  return <p class="legend">{`${shapes} ${lines}`}</p>;
}

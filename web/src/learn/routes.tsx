import type { Route } from "../shell/route";
import { NotFound } from "../shell/screen";
import { oneOf } from "../storage/guards";
import { Contents } from "./contents";
import { Example } from "./example";
import { TECHNIQUES } from "./lessons";
import { Practice } from "./practice";

const isTechnique = oneOf(TECHNIQUES);

export function LearnRoutes({ parts: [technique, number] }: Route) {
  if (technique === undefined) return <Contents />;
  if (!isTechnique(technique)) return <NotFound />;
  if (number === undefined) return <Example technique={technique} />;
  if (!/^[1-9]\d{0,8}$/.test(number)) return <NotFound />;
  return <Practice technique={technique} number={Number(number)} />;
}

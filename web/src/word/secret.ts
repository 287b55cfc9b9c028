/** Frozen: the word that a game's link stands for. */

import type { Engines } from "../engine/worker";
import { isDay } from "../storage/guards";
import type { Deal } from "./game";
import type { Lists } from "./lists";
import { optionsOf } from "./rules";

const DAY_MS = 86_400_000;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * The days go round the list, so no word comes back before all have had their turn. The two kinds
 * of reply are half a round apart, so that neither gives the other away. A series goes round from
 * a start, and by a stride, of its own.
 */
export async function secretOf(
  { bulls }: Engines,
  { rules, deal, series }: Deal,
  { secrets }: Lists,
): Promise<string> {
  const drawn = async (seed: string) =>
    (await bulls.secret({ ...optionsOf(rules), words: secrets, seed })).secret;
  if (!isDay(deal)) return drawn(deal);
  const lead = rules.reply === "counts" ? secrets.length >> 1 : 0;
  const turn = Date.parse(deal) / DAY_MS + lead;
  if (!series) return secrets.at(turn % secrets.length) ?? "";

  const start = secrets.indexOf(await drawn(`start of ${series}`));
  let stride = secrets.indexOf(await drawn(`stride of ${series}`));
  while (gcd(stride, secrets.length) !== 1) stride++;
  return secrets.at((start + stride * turn) % secrets.length) ?? "";
}

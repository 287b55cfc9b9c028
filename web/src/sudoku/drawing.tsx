/** A step of reasoning, drawn under and over the digits. Lengths are in cells. */

import type { Candidate, Layout, Link, Step, Unit } from "cacumen/sudoku";
import { Causes } from "./causes";
import { markRoom, markSide } from "./cells";
import { traced } from "./shapes";
import { has } from "./variants";

type Point = [x: number, y: number];

/** A unit's outline, `inset` inside it. A diagonal's is a square for each of its cells. */
function pathOf({ kind, number }: Unit, { size, areas }: Layout, inset: number): string {
  const [start, across, along] = [number - 1 + inset, 1 - 2 * inset, size - 2 * inset];
  if (kind === "row") return `M${inset} ${start}h${along}v${across}H${inset}z`;
  if (kind === "column") return `M${start} ${inset}v${along}h${across}V${inset}z`;
  const area = areas.find((area) => area.kind === kind && area.number === number);
  return traced(area?.outline ?? [], inset);
}

function middleOf({ row, col, digit }: Candidate, layout: Layout): Point {
  const [side, { left, top, width, height }] = [markSide(layout.size), markRoom(layout)];
  const [across, down] = [(digit - 1) % side, Math.floor((digit - 1) / side)];
  return [
    col - 1 + left + ((across + 0.5) * width) / side,
    row - 1 + top + ((down + 0.5) * height) / side,
  ];
}

const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** The point at some length from `from` towards `to`, and some way aside. */
function towards(from: Point, to: Point, length: number, aside = 0): Point {
  const whole = distance(from, to) || 1;
  const [dx, dy] = [(to[0] - from[0]) / whole, (to[1] - from[1]) / whole];
  return [from[0] + dx * length + dy * aside, from[1] + dy * length - dx * aside];
}

/** A link joins the nearest members of its ends, and bows round the marks between them. */
function Curve({ link, layout, isArrow }: { link: Link; layout: Layout; isArrow: boolean }) {
  const [nearest] = link.from
    .flatMap((from) => link.to.map((to) => [middleOf(from, layout), middleOf(to, layout)] as const))
    .sort((one, other) => distance(...one) - distance(...other));
  if (!nearest) return null;
  const [from, to] = nearest;
  const [length, radius] = [distance(from, to), markRoom(layout).width / 2 / markSide(layout.size)];
  const bend = towards(from, to, length / 2, length > 1.3 ? Math.min(length * 0.12, 0.4) : 0);
  const gap = Math.min(radius, length / 3);
  const [start, tip] = [towards(from, bend, gap), towards(to, bend, gap)];
  const barb = (aside: number) => towards(tip, bend, radius * 1.3, aside * radius);
  return (
    <>
      <path class={link.strong || isArrow ? "link" : "link weak"} d={`M${start}Q${bend} ${tip}`} />
      {isArrow && <path class="arrowhead" d={`M${tip}L${barb(0.55)} ${barb(-0.55)}z`} />}
    </>
  );
}

interface Drawn {
  step: Step;
  layout: Layout;
}

export function Units({ step, layout, look }: Drawn & { look: "unit" | "outline" }) {
  // The walls of a jigsaw's regions must stay in sight.
  const inset = look === "outline" && has(layout, "jigsaw") ? 0.06 : 0;
  return step.units.map((unit) => (
    <path key={`${unit.kind} ${unit.number}`} class={look} d={pathOf(unit, layout, inset)} />
  ));
}

/** The causes of a single, and a band along each group of marks that is one end of a link. */
export function Underlay({ step, layout }: Drawn) {
  const groups = step.links.flatMap(({ from, to }) => [from, to]).filter((end) => end.length > 1);
  const bands = groups.map((end) => `M${end.map((one) => middleOf(one, layout)).join(" ")}`);
  return (
    <>
      <Causes step={step} layout={layout} />
      {bands.length > 0 && <path class="band" d={bands.join("")} />}
    </>
  );
}

export function Overlay({ step, layout }: Drawn) {
  const isArrow = step.technique === "forcing-chain";
  return (
    <>
      <Units step={step} layout={layout} look="outline" />
      {step.links.map((link) => (
        <Curve key={JSON.stringify(link)} link={link} layout={layout} isArrow={isArrow} />
      ))}
    </>
  );
}

/** A step of reasoning, drawn under and over the digits. Lengths are in cells. */

import type { Candidate, Layout, Link, Step, Unit } from "cacumen/sudoku";
import { markSide } from "./cells";

type Point = [x: number, y: number];

function unitArea({ kind, number }: Unit, { size, box_height, box_width }: Layout) {
  const at = number - 1;
  if (kind === "row") return { x: 0, y: at, width: size, height: 1 };
  if (kind === "column") return { x: at, y: 0, width: 1, height: size };
  const [x, y] = [(at * box_width) % size, Math.floor((at * box_width) / size) * box_height];
  return { x, y, width: box_width, height: box_height };
}

function middleOf({ row, col, digit }: Candidate, size: number): Point {
  const side = markSide(size);
  const [across, down] = [(digit - 1) % side, Math.floor((digit - 1) / side)];
  return [col - 1 + (across + 0.5) / side, row - 1 + (down + 0.5) / side];
}

const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** The point at some length from `from` towards `to`, and some way aside. */
function towards(from: Point, to: Point, length: number, aside = 0): Point {
  const whole = distance(from, to) || 1;
  const [dx, dy] = [(to[0] - from[0]) / whole, (to[1] - from[1]) / whole];
  return [from[0] + dx * length + dy * aside, from[1] + dy * length - dx * aside];
}

/** A link joins the nearest members of its ends, and bows round the marks between them. */
function Curve({ link, size, isArrow }: { link: Link; size: number; isArrow: boolean }) {
  const [nearest] = link.from
    .flatMap((from) => link.to.map((to) => [middleOf(from, size), middleOf(to, size)] as const))
    .sort((one, other) => distance(...one) - distance(...other));
  if (!nearest) return null;
  const [from, to] = nearest;
  const [length, radius] = [distance(from, to), 0.5 / markSide(size)];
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

function Units({ step, layout, look }: Drawn & { look: string }) {
  return step.units.map((unit) => (
    <rect key={`${unit.kind} ${unit.number}`} class={look} {...unitArea(unit, layout)} />
  ));
}

/** The units, and a band along each group of marks that is one end of a link. */
export function Underlay({ step, layout }: Drawn) {
  const groups = step.links.flatMap(({ from, to }) => [from, to]).filter((end) => end.length > 1);
  const bands = groups.map((end) => `M${end.map((one) => middleOf(one, layout.size)).join(" ")}`);
  return (
    <>
      <Units step={step} layout={layout} look="unit" />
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
        <Curve key={JSON.stringify(link)} link={link} size={layout.size} isArrow={isArrow} />
      ))}
    </>
  );
}

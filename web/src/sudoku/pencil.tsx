/** The pencil, whose choices appear only once it is picked up. */

import { useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { t } from "../shell/settings";
import type { Tool } from "./game";

const POINTS = ["marks", "corners", "colours"] as const;
type Point = (typeof POINTS)[number];

export function usePencil() {
  const [isUp, setUp] = useState(false);
  const [point, setPoint] = useState<Point>("marks");
  const [several, setSeveral] = useState(false);
  return {
    isUp,
    point,
    /** Whether each tap adds a cell to those chosen. */
    several: isUp && several,
    /** Shift picks the pencil up, or puts it down, for one key. */
    tool: (shifted = false): Tool => (isUp !== shifted ? point : "digits"),
    toggle: () => setUp(!isUp),
    turn() {
      if (isUp) setPoint(POINTS[POINTS.indexOf(point) + 1] ?? "marks");
      setUp(true);
    },
    setPoint,
    setSeveral,
  };
}

export function PencilChoices({ pencil }: { pencil: ReturnType<typeof usePencil> }) {
  if (!pencil.isUp) return null;
  const names = {
    marks: t("Centre", "Centro"),
    corners: t("Corner", "Esquina"),
    colours: t("Colour", "Color"),
  };
  return (
    <div class="row slim">
      {POINTS.map((point) => (
        <Button key={point} pressed={point === pencil.point} onClick={() => pencil.setPoint(point)}>
          {names[point]}
        </Button>
      ))}
      <Button pressed={pencil.several} onClick={() => pencil.setSeveral(!pencil.several)}>
        {t("Several cells", "Varias casillas")}
      </Button>
    </div>
  );
}

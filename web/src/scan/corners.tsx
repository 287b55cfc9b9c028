/** Showing where the grid is, by dragging its corners. */

import type { Point } from "cacumen/scan";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { ARROWS } from "../shell/input";
import { Note } from "../shell/note";
import { Table } from "../shell/screen";
import { t } from "../shell/settings";
import { clamp } from "../shell/small";
import { Picker } from "./bring";
import type { Photo } from "./read";

/** A square in the middle of the picture. */
function usualCorners({ width, height }: Photo): Point[] {
  const reach = Math.min(width, height) * 0.35;
  const corner = (x: number, y: number) => ({ x: width / 2 + x, y: height / 2 + y });
  return [
    corner(-reach, -reach),
    corner(reach, -reach),
    corner(reach, reach),
    corner(-reach, reach),
  ];
}

interface Props {
  photo: Photo;
  start: Point[] | undefined;
  /** Why the grid was not read. */
  error: string | undefined;
  onRead(corners: Point[]): void;
}

export function Corners({ photo, start, error, onRead }: Props) {
  const { pixels, width, height } = photo;
  const [corners, setCorners] = useState(start ?? usualCorners(photo));
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0), [pixels]);

  const move = (index: number, x: number, y: number) =>
    setCorners((all) => all.with(index, { x: clamp(x, 0, width), y: clamp(y, 0, height) }));
  const handle = ({ x, y }: Point, index: number) => (
    <button
      key={index}
      type="button"
      aria-label={t(`Corner ${index + 1}`, `Esquina ${index + 1}`)}
      style={{ left: `${(x / width) * 100}%`, top: `${(y / height) * 100}%` }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const box = canvas.current?.getBoundingClientRect();
        if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
        const scale = width / box.width;
        move(index, (clientX - box.left) * scale, (clientY - box.top) * scale);
      }}
      onKeyDown={(event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        move(index, x + (arrow[1] * width) / 100, y + (arrow[0] * width) / 100);
      }}
    />
  );
  const board = (
    <div class="framing" style={{ "--shape": width / height }}>
      <canvas ref={canvas} width={pixels.width} height={pixels.height} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      {corners.map(handle)}
    </div>
  );
  return (
    <Table kind="with-corners" board={board}>
      <div class="row even">
        <Picker label={t("Another picture", "Otra imagen")} />
        <Button primary onClick={() => onRead([...corners])}>
          {t("Read it", "Leerlo")}
        </Button>
      </div>
      <Note tone={error ? "bad" : "plain"}>
        {error}{" "}
        {t(
          "Drag the four rings to the corners of the grid.",
          "Arrastra los cuatro aros hasta las esquinas de la cuadrícula.",
        )}
      </Note>
    </Table>
  );
}

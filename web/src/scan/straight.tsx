/** The grid of a picture, square and upright, to compare with what was read. */

import type { Point } from "cacumen/scan";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shell/settings";
import type { Photo } from "./read";

const SIDE = 720;

/** Maps the unit square onto four corners, in perspective. */
function perspective([a, b, c, d]: Point[]): ((x: number, y: number) => Point) | undefined {
  if (!a || !b || !c || !d) return undefined;
  const skewX = a.x - b.x + c.x - d.x;
  const skewY = a.y - b.y + c.y - d.y;
  const area = (b.x - c.x) * (d.y - c.y) - (b.y - c.y) * (d.x - c.x);
  const right = 1 + (skewX * (d.y - c.y) - skewY * (d.x - c.x)) / area;
  const down = 1 + ((b.x - c.x) * skewY - (b.y - c.y) * skewX) / area;
  return (x, y) => {
    const depth = 1 + (right - 1) * x + (down - 1) * y;
    return {
      x: a.x + ((b.x - a.x) * right * x + (d.x - a.x) * down * y) / depth,
      y: a.y + ((b.y - a.y) * right * x + (d.y - a.y) * down * y) / depth,
    };
  };
}

function straightened({ pixels, width }: Photo, corners: Point[]): ImageData {
  const square = new ImageData(SIDE, SIDE);
  const scale = pixels.width / width;
  const place = perspective(corners.map(({ x, y }) => ({ x: x * scale, y: y * scale })));
  const from = new Uint32Array(pixels.data.buffer);
  const to = new Uint32Array(square.data.buffer);
  for (let at = 0; place && at < to.length; at++) {
    const { x, y } = place((at % SIDE) / SIDE, Math.floor(at / SIDE) / SIDE);
    const isOn = x >= 0 && x < pixels.width;
    to[at] = isOn ? (from[Math.floor(y) * pixels.width + Math.floor(x)] ?? 0) : 0;
  }
  return square;
}

interface Props {
  photo: Photo | undefined;
  corners: Point[];
  size: number;
  /** The chosen cell, which is framed. A narrow screen shows only the rows around it. */
  cursor: number;
}

export function Straight({ photo, corners, size, cursor }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (photo) canvas.current?.getContext("2d")?.putImageData(straightened(photo, corners), 0, 0);
  }, [photo, corners]);
  const place = { "--size": size, "--row": Math.floor(cursor / size), "--col": cursor % size };
  return (
    <div
      class="straight"
      style={place}
      role="img"
      aria-label={t("The grid in your picture", "La cuadrícula de tu imagen")}
    >
      <div>
        <canvas ref={canvas} width={SIDE} height={SIDE} />
        <i />
      </div>
    </div>
  );
}

/** The parking lot and its pieces, drawn but not yet movable. */

import type { Car, Cell, Side } from "cacumen/rush";
import type { ComponentChildren } from "preact";
import { t } from "../shell/settings";
import { classes, placeName, upTo } from "../shell/small";

export type Piece = Omit<Car, "range">;

export interface Board {
  width: number;
  height: number;
  exit: Side;
  /** The red car comes first. */
  cars: Piece[];
  walls: Cell[];
}

export const isVertical = (car: Piece): boolean => car.orientation === "vertical";

export function shifted<T extends Piece>(car: T, steps: number): T {
  return isVertical(car) ? { ...car, row: car.row + steps } : { ...car, col: car.col + steps };
}

export const cellsOf = (car: Piece): Cell[] => upTo(car.length).map((at) => shifted(car, at));

/** The style that puts an element on a cell, or on the cells of a car. */
export function area(piece: Cell | Piece) {
  const [across, down] =
    "length" in piece ? (isVertical(piece) ? [1, piece.length] : [piece.length, 1]) : [1, 1];
  return { "--row": piece.row - 1, "--col": piece.col - 1, "--across": across, "--down": down };
}

export const carClass = (car: Piece, index: number): string =>
  classes("piece car", car.orientation, index === 0 ? "red" : `tint-${index % 4}`);

export function carName(car: Piece, index: number): string {
  const kind =
    index === 0
      ? t("Red car", "Coche rojo")
      : car.length > 2
        ? t("Truck", "Camión")
        : t("Car", "Coche");
  const way = isVertical(car) ? "vertical" : "horizontal";
  const length = t(`${car.length} long`, `de ${car.length} casillas`);
  return `${kind} ${car.label}, ${way}, ${length}, ${placeName(car.row, car.col)}`;
}

/** The red car wears a star, so that it is not told by its colour alone. */
export function Body({ car, index }: { car: Piece; index: number }) {
  return (
    <span class="body" aria-hidden="true">
      {index === 0 && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 1l2.7 6 6.5.7-4.9 4.4 1.4 6.4-5.7-3.3-5.7 3.3 1.4-6.4L.8 7.7 7.3 7z" />
        </svg>
      )}
      {car.label}
    </span>
  );
}

export function Lot({
  width,
  height,
  exit,
  cars: [red],
  walls,
  children,
}: Board & { children: ComponentChildren }) {
  const gate = {
    row: { top: 0, bottom: height + 1, left: red?.row, right: red?.row }[exit] ?? 0,
    col: { left: 0, right: width + 1, top: red?.col, bottom: red?.col }[exit] ?? 0,
  };
  const gateName = {
    right: t("Exit on the right", "Salida a la derecha"),
    left: t("Exit on the left", "Salida a la izquierda"),
    top: t("Exit at the top", "Salida por arriba"),
    bottom: t("Exit at the bottom", "Salida por abajo"),
  }[exit];
  return (
    <div class="kerb" style={{ "--width": width, "--height": height }}>
      <div class="lot">
        <div
          class={`piece gate ${exit}`}
          style={area(gate)}
          role="img"
          aria-label={`${width}×${height}. ${gateName}`}
        />
        {walls.map((wall) => (
          <div
            key={`${wall.row} ${wall.col}`}
            class="piece wall"
            style={area(wall)}
            role="img"
            aria-label={`${t("Wall", "Muro")}, ${placeName(wall.row, wall.col)}`}
          />
        ))}
        {children}
      </div>
    </div>
  );
}

export function StillCars({ cars, marked }: { cars: Piece[]; marked?: string }) {
  return (
    <>
      {cars.map((car, index) => (
        <div
          key={car.label}
          class={classes(carClass(car, index), car.label === marked && "marked")}
          style={area(car)}
          role="img"
          aria-label={carName(car, index)}
        >
          <Body car={car} index={index} />
        </div>
      ))}
    </>
  );
}

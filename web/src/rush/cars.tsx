/** Cars that slide: by dragging, by the arrow keys, or by a tap on the car and then on a cell. */

import type { Car } from "cacumen/rush";
import { useRef, useState } from "preact/hooks";
import { ARROWS, isChord, useKeys } from "../shell/input";
import { t } from "../shell/settings";
import { clamp, classes, upTo } from "../shell/small";
import { area, Body, carClass, carName, isVertical, shifted } from "./lot";
import { parseMove } from "./moves";

interface CarsProps {
  cars: Car[];
  /** A car to point out. */
  pointed: string | null | undefined;
  /** A move to point out. */
  hinted: string | undefined;
  /** It resolves once the move is made or refused. */
  onSlide(car: string, steps: number): Promise<void>;
}

function freedom(car: Car): string {
  const [back, forward] = [-car.range[0], car.range[1]];
  if (back + forward === 0) return t("blocked", "bloqueado");
  return isVertical(car)
    ? t(`can go ${back} up, ${forward} down`, `puede ir ${back} arriba, ${forward} abajo`)
    : t(
        `can go ${back} left, ${forward} right`,
        `puede ir ${back} a la izquierda, ${forward} a la derecha`,
      );
}

export function Cars({ cars, pointed, hinted, onSlide }: CarsProps) {
  const grip = useRef<{ car: Car; origin: number; cell: number } | undefined>(undefined);
  /** The car in the hand, where it is drawn until the engine has taken the move. */
  const [held, setHeld] = useState<{ car: Car; dropped: boolean }>();
  const [chosen, setChosen] = useState<string>();
  const along = (car: Car, event: PointerEvent) =>
    isVertical(car) ? event.clientY : event.clientX;
  const pull = (event: PointerEvent) => {
    if (!grip.current) return undefined;
    const { car, origin, cell } = grip.current;
    return { car, steps: clamp((along(car, event) - origin) / cell, ...car.range) };
  };
  const take = (car: Car, event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.button !== 0 || grip.current) return;
    const box = event.currentTarget.getBoundingClientRect();
    grip.current = { car, origin: along(car, event), cell: Math.min(box.width, box.height) };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    const pulled = pull(event);
    if (pulled) setHeld({ car: shifted(pulled.car, pulled.steps), dropped: false });
  };
  const drop = async (event: PointerEvent) => {
    const pulled = pull(event);
    grip.current = undefined;
    if (!pulled) return;
    const { car } = pulled;
    const steps = event.type === "pointerup" ? Math.round(pulled.steps) : 0;
    setChosen(steps === 0 && chosen !== car.label ? car.label : undefined);
    setHeld({ car: shifted(car, steps), dropped: true });
    if (steps !== 0) await onSlide(car.label, steps);
    if (!grip.current) setHeld(undefined);
  };
  /** The car that the arrows slide: the one that last had the focus, and at first the red one. */
  const steered = useRef<HTMLElement | null>(null);
  useKeys((event) => {
    const arrow = ARROWS[event.key];
    const car = cars.find(({ label }) => label === steered.current?.dataset.car);
    if (!arrow || !car || isChord(event)) return false;
    steered.current?.focus();
    const steps = arrow[isVertical(car) ? 0 : 1];
    if (steps) onSlide(car.label, steps);
    return true;
  });
  const steer = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    steered.current = currentTarget;
  };

  const [hintedCar, hintedSteps] = parseMove(hinted ?? "");
  const ghost = cars.find((car) => car.label === hintedCar);
  const tapped = cars.find((car) => car.label === chosen);
  const stops = (car: Car) =>
    upTo(car.range[1] - car.range[0] + 1)
      .map((at) => at + car.range[0])
      .filter(Boolean);
  return (
    <>
      {ghost && <div class="piece ghost" style={area(shifted(ghost, hintedSteps))} />}
      {cars.map((car, index) => (
        <button
          key={car.label}
          type="button"
          class={classes(
            carClass(car, index),
            car.label === pointed && "marked",
            held?.car.label === car.label && !held.dropped && "held",
          )}
          style={area(held?.car.label === car.label ? held.car : car)}
          aria-label={`${carName(car, index)}, ${freedom(car)}`}
          aria-pressed={car === tapped}
          onPointerDown={(event) => {
            steer(event);
            take(car, event);
          }}
          onPointerMove={drag}
          onPointerUp={drop}
          onPointerCancel={drop}
          data-car={car.label}
          ref={(element) => {
            if (index === 0) steered.current ??= element;
          }}
          onFocus={steer}
          // A click with no pointer comes from a keyboard or a screen reader.
          onClick={(event) =>
            event.detail === 0 && setChosen(car === tapped ? undefined : car.label)
          }
        >
          <Body car={car} index={index} />
        </button>
      ))}
      {tapped &&
        stops(tapped).map((steps) => {
          const { row, col } = shifted(tapped, steps > 0 ? steps + tapped.length - 1 : steps);
          const slide = () => {
            setChosen(undefined);
            onSlide(tapped.label, steps);
          };
          const label = t(
            `Slide ${tapped.label} to row ${row}, column ${col}`,
            `Desliza ${tapped.label} hasta la fila ${row}, columna ${col}`,
          );
          return (
            <button
              key={steps}
              type="button"
              tabIndex={-1}
              class="piece stop"
              style={area({ row, col })}
              aria-label={label}
              onClick={slide}
            />
          );
        })}
    </>
  );
}

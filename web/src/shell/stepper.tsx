/** Moving through a solution, with the step kept in the link. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import { useShortcuts } from "./input";
import { link, rewrite, route } from "./route";
import { t } from "./settings";
import { clamp } from "./small";

/** A position from 0 to `last`. The link calls position 0 step `first`, and then leaves it out. */
export function useStep(path: string, last: number, first: number): [number, (at: number) => void] {
  const [wanted, setWanted] = useState(
    () => Math.trunc(Number(route.value.query.get("step") ?? first) - first) || 0,
  );
  const at = clamp(wanted, 0, last);
  useLayoutEffect(() => {
    rewrite(link(path, at > 0 ? { step: String(at + first) } : undefined));
  }, [at]);
  return [at, setWanted];
}

interface StepperProps {
  at: number;
  last: number;
  onChange(at: number): void;
  children?: ComponentChildren;
}

export function Stepper({ at, last, onChange, children }: StepperProps) {
  const back = () => onChange(Math.max(at - 1, 0));
  const next = () => onChange(Math.min(at + 1, last));
  useShortcuts({ arrowleft: back, arrowright: next });
  return (
    <div class="stepper">
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("Step", "Paso")}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <div class="row even">
        <Button repeats off={at === 0} onClick={back}>
          {t("Back", "Atrás")}
        </Button>
        {children}
        <Button repeats primary={!children} off={at === last} onClick={next}>
          {t("Next", "Siguiente")}
        </Button>
      </div>
    </div>
  );
}

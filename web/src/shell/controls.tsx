/** Buttons and fields. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { History } from "../storage/saved";
import { t } from "./settings";
import { classes } from "./small";

interface ButtonProps {
  onClick(): void;
  primary?: boolean;
  /** It does nothing, but unlike a disabled button it keeps the keyboard's focus. */
  off?: boolean;
  pressed?: boolean;
  /** Both clicks of a double click count. */
  repeats?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, primary, off, pressed, repeats, label, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("button", primary && "primary")}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      data-repeats={repeats || undefined}
      onClick={() => off || onClick()}
    >
      {children}
    </button>
  );
}

const ICONS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M16 5l4.5 4.5L16 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  erase: "M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20.5 20.5M8 10.5h5M10.5 8v5",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13L18.5 12z",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

type IconButtonProps = Omit<ButtonProps, "children"> & { icon: keyof typeof ICONS; label: string };

export function IconButton({ icon, ...button }: IconButtonProps) {
  return (
    <Button {...button}>
      <Icon name={icon} />
    </Button>
  );
}

export function UndoRedo({ canUndo, canRedo, undo, redo }: History) {
  return (
    <>
      <IconButton repeats icon="undo" label={t("Undo", "Deshacer")} off={!canUndo} onClick={undo} />
      <IconButton repeats icon="redo" label={t("Redo", "Rehacer")} off={!canRedo} onClick={redo} />
    </>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  name?(choice: T): string;
  onChange(choice: T): void;
  /** Shows the label to screen readers only. */
  bare?: boolean;
}

export function Choice<T>(props: ChoiceProps<T>) {
  const { label, value, choices, name = String, onChange, bare } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex] ?? value)}
      >
        {choices.map((choice) => (
          <option key={String(choice)} value={String(choice)}>
            {name(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch(props: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

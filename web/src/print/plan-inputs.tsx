/** Fields that are each tied to one key of a plan's table. */

import { useId } from "preact/hooks";
import { Choice, Switch } from "../shell/controls";
import { type Table, textOf } from "./plan";

export interface Keyed {
  table: Table;
  onChange(change: Table): void;
}

type Props = Keyed & { name: string; label: string };

export function KeyText({ table, onChange, name, label, long }: Props & { long?: boolean }) {
  const shared = {
    id: useId(),
    value: textOf(table, name),
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange({ [name]: event.currentTarget.value }),
  };
  return (
    <div class="field">
      <label for={shared.id}>{label}</label>
      {long ? <textarea rows={3} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

export function KeyCount({ table, onChange, name, label }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={1}
        max={10_000}
        value={textOf(table, name)}
        onInput={(event) => onChange({ [name]: Math.trunc(Number(event.currentTarget.value)) })}
      />
    </label>
  );
}

/** `menu` has each value and its name. The first stands for no value, if it is empty. */
export function KeyMenu({ table, onChange, name, label, menu }: Props & { menu: string[][] }) {
  const value = textOf(table, name);
  const choices = [...new Set([...menu.map(([choice = ""]) => choice), value])];
  return (
    <Choice
      label={label}
      value={value}
      choices={choices}
      name={(choice) => menu.find(([known]) => known === choice)?.[1] ?? choice}
      onChange={(choice) => onChange({ [name]: Number(choice) || choice })}
    />
  );
}

export function KeyTick({ table, onChange, name, label }: Props) {
  return <Switch label={label} on={!!table[name]} onChange={(on) => onChange({ [name]: on })} />;
}

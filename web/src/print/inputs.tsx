/** The kinds of field that the Print screen has. Each is tied to one entry of the form. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Choice, Switch } from "../shell/controls";
import type { Files, Form, Keys } from "./form";

interface Filling {
  form: Form;
  change(change: Partial<Form>): void;
  pick(files: Files): void;
}

export const FormContext = createContext<Filling>(undefined as never);

interface Props<T> {
  name: Keys<T>;
  label: string;
}

export function Text({
  name,
  label,
  hint,
  long,
}: Props<string> & { hint?: string; long?: boolean }) {
  const { form, change } = useContext(FormContext);
  const shared = {
    value: form[name],
    placeholder: hint,
    onInput: (event: { currentTarget: { value: string } }) =>
      change({ [name]: event.currentTarget.value }),
  };
  return (
    <div class="field">
      <label for={`print-${name}`}>{label}</label>
      {long ? (
        <textarea id={`print-${name}`} rows={3} {...shared} />
      ) : (
        <input id={`print-${name}`} type="text" {...shared} />
      )}
    </div>
  );
}

export function Count({ name, label, least = 0 }: Props<string> & { least?: number }) {
  const { form, change } = useContext(FormContext);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={least}
        max={10_000}
        required={least > 0}
        placeholder={least > 0 ? undefined : "0"}
        value={form[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

/** `menu` has each value and its name. */
export function Menu({
  name,
  label,
  menu,
  value,
}: Props<string> & { menu: string[][]; value?: string }) {
  const { form, change } = useContext(FormContext);
  return (
    <Choice
      label={label}
      value={value ?? form[name]}
      choices={menu.map(([value = ""]) => value)}
      name={(choice) => menu.find(([value]) => value === choice)?.[1] ?? choice}
      onChange={(choice) => change({ [name]: choice })}
    />
  );
}

export function Tick({ name, label }: Props<boolean>) {
  const { form, change } = useContext(FormContext);
  return <Switch label={label} on={form[name]} onChange={(on) => change({ [name]: on })} />;
}

export function Upload(props: { name: keyof Files; label: string; accept: string }) {
  const { pick } = useContext(FormContext);
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="file"
        accept={props.accept}
        onChange={(event) => pick({ [props.name]: event.currentTarget.files?.[0] })}
      />
    </label>
  );
}

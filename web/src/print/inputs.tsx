/** The kinds of field that the Print screen has. Each is tied to one entry of the form. */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Choice, IconButton, Switch } from "../shell/controls";
import { t } from "../shell/settings";
import type { Form, Keys } from "./form";
import { type Picked, type PickedFile, type Repick, readPicked } from "./picked";

interface Filling {
  form: Form;
  /** Changes in a row with the same `run` are undone together. It is the names of the fields unless given. */
  change(change: Partial<Form>, run?: string): void;
  picked: Picked;
  repick: Repick;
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
  rows = 3,
}: Props<string> & { hint?: string; long?: boolean; rows?: number }) {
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
        <textarea id={`print-${name}`} rows={rows} {...shared} />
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

interface UploadProps {
  name: keyof Picked;
  label: string;
  accept: string;
  /** New files join those that are there, instead of replacing them. */
  several?: boolean;
}

export function Upload({ name, label, accept, several }: UploadProps) {
  const { picked, repick } = useContext(FormContext);
  const [hasFailed, setFailed] = useState(false);
  const take = async (input: HTMLInputElement) => {
    const chosen = Array.from(input.files ?? []);
    if (chosen.length === 0) return;
    setFailed(false);
    await repick(name, async (kept) => [
      ...(several ? kept : []),
      ...(await Promise.all(chosen.map(readPicked))),
    ]).catch(() => setFailed(true));
    input.value = "";
  };
  const row = (file: PickedFile, at: number) => (
    <li key={at}>
      <span>{several ? `${at + 1}. ${file.name}` : file.name}</span>
      <IconButton
        icon="close"
        label={t(`Remove ${file.name}`, `Quitar ${file.name}`)}
        onClick={() => repick(name, (kept) => kept.toSpliced(at, 1))}
      />
    </li>
  );
  return (
    <div class="field">
      <span>{label}</span>
      <ul class="picked">{picked[name]?.map(row)}</ul>
      <label class="button upload">
        {several ? t("Add files", "Añadir archivos") : t("Choose a file", "Elegir un archivo")}
        <span class="unseen">: {label}</span>
        <input
          class="unseen"
          type="file"
          accept={accept}
          multiple={several}
          onChange={(event) => take(event.currentTarget)}
        />
      </label>
      {hasFailed && (
        <p class="error" role="alert">
          {t("The file could not be read.", "No se ha podido leer el archivo.")}
        </p>
      )}
    </div>
  );
}

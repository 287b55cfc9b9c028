/** The ways to bring a picture: the camera, a file, the clipboard and a drop. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/controls";
import { go, link } from "../shell/route";
import { t } from "../shell/settings";
import { Store } from "../shell/store";

/** The picture that the scan screen is to read next. It is never stored or sent. */
export const brought = new Store<File | undefined>(undefined);

function bring(file: File | undefined): void {
  if (!file) return;
  brought.set(file);
  go(link("sudoku/scan"));
}

/** Takes a picture that is pasted or dropped anywhere on the page. */
export function usePictures(): void {
  useLayoutEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      // A spreadsheet copies its cells both as text and as a picture.
      if (!clipboardData?.getData("text")) bring(clipboardData?.files[0]);
    };
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") bring(event.dataTransfer.files[0]);
    };
    const leaving = new AbortController();
    document.addEventListener("paste", paste, leaving);
    document.addEventListener("dragover", drag, leaving);
    document.addEventListener("drop", drag, leaving);
    return () => leaving.abort();
  }, []);
}

interface PickerProps {
  label: string;
  primary?: boolean;
  /** It opens the camera at once. */
  camera?: boolean;
}

export function Picker({ label, primary = false, camera }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button primary={primary} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept="image/jpeg,image/png,image/webp"
        capture={camera ? "environment" : undefined}
        onChange={({ currentTarget }) => {
          bring(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Every way in, for someone who has a puzzle from elsewhere. */
export function Ways() {
  const hasCamera = matchMedia("(pointer: coarse)").matches;
  return (
    <div class="row even">
      {hasCamera && <Picker primary camera label={t("Take a photo", "Hacer una foto")} />}
      <Picker primary={!hasCamera} label={t("Choose a picture", "Elegir una imagen")} />
      <a class="button" href={link("sudoku/enter")}>
        {t("Type it in", "Teclearlo")}
      </a>
    </div>
  );
}

/** The way in from the home screen. */
export function Stuck() {
  usePictures();
  return (
    <a class="stuck" href={link("sudoku/scan")}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3.5 8H7l1.7-2.5h6.6L17 8h3.5v11h-17zM12 10a3.2 3.2 0 1 0 .01 0" />
      </svg>
      <span>
        {t("Stuck on a Sudoku from elsewhere? ", "¿Te has atascado en un sudoku de otro sitio? ")}
        <strong>{t("Scan it →", "Escanéalo →")}</strong>
      </span>
    </a>
  );
}

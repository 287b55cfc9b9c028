/** The files that the user has picked for a product. They are kept as its form is. */

import { keepFile, loadFile, useFile } from "../storage/files";

export interface PickedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** `earlier` can have more than one, and so can `named`, the files that a plan names. */
export type Picked = Partial<Record<"coverImage" | "font" | "earlier" | "named", PickedFile[]>>;

const keyOf = (product: string): string => `picked.${product}`;

/** The last change, for which a book waits, so that it has a file picked a moment before. */
let pending: Promise<unknown> = Promise.resolve();

export async function pickedFor(product: string): Promise<Picked> {
  await pending;
  return (await loadFile<Picked>(keyOf(product))) ?? {};
}

export const readPicked = async (file: File): Promise<PickedFile> => ({
  name: file.name,
  bytes: new Uint8Array(await file.arrayBuffer()),
});

export type Repick = (
  field: keyof Picked,
  change: (files: PickedFile[]) => PickedFile[] | Promise<PickedFile[]>,
) => Promise<unknown>;

export function usePicked(product: string): [Picked | undefined, Repick] {
  const picked = useFile<Picked>(keyOf(product));
  const repick: Repick = (field, change) => {
    const done = pickedFor(product).then(async (before) =>
      keepFile(keyOf(product), { ...before, [field]: await change(before[field] ?? []) }),
    );
    pending = done.catch(() => undefined);
    return done;
  };
  return [picked === null ? {} : picked, repick];
}

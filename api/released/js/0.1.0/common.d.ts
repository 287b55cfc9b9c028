export type Lang = "en" | "es";
export type Range = number | string;
export interface CacumenError extends Error {
    name: "CacumenError";
    kind: "input" | "no-answer";
}
type Snake<Name> = Name extends `${infer First}${infer Rest}` ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${Snake<Rest>}` : Name;
export type Options<T = unknown> = {
    [K in keyof T]?: T[K] | undefined;
} & {
    [K in keyof T as Snake<K>]?: T[K] | undefined;
} & {
    lang?: Lang | undefined;
};
export interface Seeded {
    seed: string;
    n: number;
}
export interface Dated {
    date: string | Date;
    series: string;
}
export interface Made {
    id: string;
    generator: number;
    date?: string;
    seed?: string;
}
export interface Cell {
    row: number;
    col: number;
}
export {};

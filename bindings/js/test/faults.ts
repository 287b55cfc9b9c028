/**
 * Compares a released type, `Old`, with today's, `New`. Each comparison gives a union of messages,
 * or `never` if a program typed against the release still compiles.
 *
 * Assignability alone would miss an optional field that has gone, and would refuse a new value of
 * an enum, which a later release may add.
 */

/** Compiles only if there is no fault, so the compiler's error quotes the messages. */
export type None<Faults extends never> = Faults;

/** The parameters and result of each overload of a function. One that has one gives it twice. */
export type Overloads<F> = F extends {
  (...parameters: infer First): infer FirstResult;
  (...parameters: infer Second): infer SecondResult;
}
  ? [[First, Awaited<FirstResult>], [Second, Awaited<SecondResult>]]
  : never;

/** What a caller passes must still be accepted, and every option must still be known. */
export type InputFaults<Old, New, Path extends string> =
  | ([Old] extends [New] ? never : `${Path} accepts less`)
  | OptionFaults<NonNullable<Old>, NonNullable<New>, Path>;

type OptionFaults<Old, New, Path extends string> = [Old] extends [object]
  ? `${Path}.${Exclude<keyof Old, keyof New> & string} is gone`
  : never;

/** Each parameter of a function must still be there, and know every option that it knew. */
export type ParameterFaults<Old extends unknown[], New extends unknown[], Path extends string> = {
  [Place in keyof Old]: Place extends keyof New
    ? OptionFaults<NonNullable<Old[Place]>, NonNullable<New[Place]>, `${Path}(${Place & string})`>
    : `${Path}(${Place & string}) is gone`;
}[number] &
  string;

/** What a caller reads must still be there, with its type. `Depth` ends the descent into a tree. */
export type ResultFaults<
  Old,
  New,
  Path extends string,
  Depth extends unknown[] = [],
> = Depth["length"] extends 6
  ? never
  : unknown extends Old
    ? never
    : unknown extends New
      ? `${Path} has lost its type`
      :
          | Unexpected<Exclude<New, object>, Exclude<Old, object>, Path>
          | Dropped<Exclude<Old, object>, Exclude<New, object>, Path>
          | ObjectFaults<Extract<Old, object>, Extract<New, object>, Path, [...Depth, unknown]>;

/** `string` or `number` for one particular text or number, such as a value of an enum. */
type KindOfLiteral<T> = T extends string
  ? string extends T
    ? never
    : string
  : T extends number
    ? number extends T
      ? never
      : number
    : never;

/** Each member of `New` must be one of `Old`, or a new value of its enum. */
type Unexpected<New, Old, Path extends string> = New extends Old
  ? never
  : [KindOfLiteral<New> & KindOfLiteral<Old>] extends [never]
    ? `${Path} has another type`
    : never;

/** A program that compares with a value of an enum compiles only while the enum has it. */
type Dropped<Old, New, Path extends string> = Old extends New
  ? never
  : [KindOfLiteral<Old>] extends [never]
    ? never
    : `${Path} is never ${Old & (string | number)}`;

type ObjectFaults<Old, New, Path extends string, Depth extends unknown[]> = [New] extends [never]
  ? [Old] extends [never]
    ? never
    : `${Path} has another type`
  : [Old] extends [never]
    ? `${Path} has another type`
    : [Old] extends [readonly unknown[]]
      ? ListFaults<Old, New, Path, Depth>
      : FieldFaults<Old, New, keyof Old & string, Path, Depth>;

type ListFaults<
  Old extends readonly unknown[],
  New,
  Path extends string,
  Depth extends unknown[],
> = [New] extends [unknown[] & { length: Old["length"] }]
  ? ResultFaults<Old[number], New[number], `${Path}[]`, Depth>
  : `${Path} is another kind of list`;

type FieldFaults<
  Old,
  New,
  Field extends keyof Old & string,
  Path extends string,
  Depth extends unknown[],
> = Field extends keyof New
  ? ResultFaults<Old[Field], New[Field], `${Path}.${Field}`, Depth>
  : `${Path}.${Field} is gone`;

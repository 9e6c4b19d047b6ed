// What each route takes and gives, read from the generated types.

import type { components, paths } from "./generated.js";

export type Schemas = components["schemas"];
export type Side = "goat" | "tiger";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Routes = { [P in keyof paths as P extends `/api/v1${infer R}` ? R : never]: paths[P] };
type Operation<M extends Method, R> = R extends keyof Routes ? Routes[R][M] : never;

/** A route as the OpenAPI document names it, without `/api/v1`. */
export type Route<M extends Method> = {
  [R in keyof Routes]: Routes[R][M] extends object ? R : never;
}[keyof Routes];

export type RequestOptions = {
  signal?: AbortSignal;
  /** In place of the client's. */
  tries?: number;
};

type Json<T> = T extends { content: { "application/json": infer J } } ? J : never;
type Upload<T> = T extends { content: { "text/plain": unknown } } ? Blob : never;
type BodyOf<O> = O extends { requestBody: infer B }
  ? { body: Json<B> | Upload<B> }
  : O extends { requestBody?: infer B }
    ? { body?: Json<B> | Upload<B> }
    : never;
type ParametersOf<O> = O extends { parameters: infer P } ? Omit<P, "header" | "cookie"> : never;
type OptionsOf<O> = ParametersOf<O> & BodyOf<O> & RequestOptions;

/** The options may be left out where the route needs none. */
export type Options<M extends Method, R> =
  object extends OptionsOf<Operation<M, R>>
    ? [options?: OptionsOf<Operation<M, R>>]
    : [options: OptionsOf<Operation<M, R>>];

type Content<T> = T extends { content: infer C }
  ? C extends { "application/json": infer J }
    ? J
    : Blob
  : null;

export type Answer<M extends Method, R> =
  Operation<M, R> extends { responses: infer A }
    ? Content<A[keyof A & (200 | 201 | 202 | 204)]>
    : never;

export type ListRoute = {
  [R in Route<"get">]: Answer<"get", R> extends { results: unknown[] } ? R : never;
}[Route<"get">];

export type Item<R> = Answer<"get", R> extends { results: (infer I)[] } ? I : never;

/** Today's codes, so that a misspelt one doesn't compile. A later server may send others. */
export type Code = Schemas["ProblemCode"] | "unreachable" | "oauth_refused" | "invalid_signature";

/** What a refusal may carry besides its code, such as `game` with `stale_revision`. */
export type ProblemFields = Partial<Omit<Schemas["Problem"], "code" | "message">>;

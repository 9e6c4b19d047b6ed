// @ts-check

/** @import { Code, ProblemFields } from "../types/routes.js" */

/** A refusal. Branch on `code`, and show `message` to a player. */
export class Problem extends /** @type {new (message?: string) => Error & ProblemFields} */ (
  Error
) {
  name = "Problem";

  /** @param {{code: Code, message?: string} & ProblemFields} fields */
  constructor({ code, message, ...fields }) {
    super(message ?? fields.detail);
    Object.assign(this, fields);
    this.code = code;
  }
}

/**
 * @template {Code} C
 * @param {unknown} error
 * @param {C[]} codes Without any, every Problem counts.
 * @returns {error is Problem & {code: C}}
 */
export function isProblem(error, ...codes) {
  return error instanceof Problem && (!codes.length || codes.some((code) => code === error.code));
}

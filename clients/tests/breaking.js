// The changes between two OpenAPI documents that would break a caller.

/** @import { Diff } from "api-smart-diff" */
import { apiCompare } from "api-smart-diff";

/**
 * Takes the library's verdict, except where this API promises more than it assumes.
 * @param {Diff} diff
 */
function breaks({ action, path, type, after }) {
  // A shared schema is judged where a route uses it: only there is it known to be a request or an answer.
  if (path[0] === "components") return false;
  const [parent, name] = path.slice(-2);
  // The service refuses a field that it does not know, and callers rely on an answer's optional fields.
  if (parent === "properties" && action === "remove") return true;
  // Generated clients take their function names from it.
  if (name === "operationId") return true;
  // An answer that always has one more field takes nothing away.
  if ((parent === "required" || parent === "properties") && action === "add" && path.includes("responses"))
    return false;
  // Saying that an object may have other fields changes nothing: that is the default.
  if (name === "additionalProperties" && action === "add" && after === true) return false;
  // A wider type is harmless in a request, but in an answer it sends what callers cannot read.
  if (name === "type" && path.includes("responses")) return true;
  return type === "breaking";
}

/**
 * The lists of names in answers that may gain one. A generated client refuses a name that it does not know, so a new one
 * may go only to a request that the release would not have taken: one that asks for a new preset, say.
 */
const GROWING = ["ErrorCode", "Preset"];

/** @type {(before: any, after: any) => object} */
function withoutNewNames(before, after) {
  const document = structuredClone(after);
  for (const name of GROWING) {
    const schema = document.components.schemas[name];
    schema.enum = schema.enum.filter((/** @type {string} */ it) => before.components.schemas[name].enum.includes(it));
  }
  return document;
}

/** @type {(before: object, after: object) => string[]} */
export function breakingChanges(before, after) {
  return apiCompare(before, withoutNewNames(before, after))
    .diffs.filter(breaks)
    .map(({ action, path }) => `${action} ${path.join(".")}`);
}

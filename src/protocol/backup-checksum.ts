/**
 * Adds fields to a checksum. Each item of a list counts by itself and in any order, so a backup
 * can be summed a page at a time. White space does not count, so a reformatted file still opens.
 */
export function checksumOf(fields: object, start = 0): number {
  let sum = start;
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value as unknown].flat()) {
      sum = (sum + fnv1a(name + JSON.stringify(item))) >>> 0;
    }
  }
  return sum;
}

/** Any one changed character changes this hash. Not `crypto.subtle`, which plain-HTTP pages lack. */
function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Ends every set of rules, so that a new event cannot pass without an expectation. */
export function unknownStep(name): never {
  throw new Error(`The rules say nothing about "${name}". Add it in tests/model/rules.`);
}

/** A size, layout or view that no game could have. */
export class ImpossibleBoardError extends Error {
  override name = 'ImpossibleBoardError';
}

/** A search took all the steps that it may, without an answer. */
export class SearchBudgetError extends Error {
  override name = 'SearchBudgetError';
}

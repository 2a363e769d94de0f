/** All that the page says about a cell. It must hold nothing that the player cannot see. */
export interface CellFacts {
  /** Its `data-cell`. */
  readonly cell: string;
  /** Its `data-count`. */
  readonly count?: number;
  /** Its `data-mark`: what a hint or the like says of it. */
  readonly mark?: string;
  /** Its name for a screen reader. */
  readonly label: string;
}

/** Joins the clean-ups of several listeners into one. */
export function removeAll(...removers: (() => void)[]): () => void {
  return () => {
    for (const remove of removers) remove();
  };
}

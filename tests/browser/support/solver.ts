/** Holds back each question to the solver's worker, until a test lets it through or fails it. */
export async function holdSolver({ page }) {
  await page.addInitScript(() => {
    if (window.endSearch) return;
    const post = Worker.prototype.postMessage;
    let held;
    Worker.prototype.postMessage = function (question) {
      held = { worker: this, question };
    };
    window.endSearch = (succeeds) =>
      new Promise((resolve) => {
        const { worker, question } = held;
        worker.addEventListener('message', () => resolve(true), { once: true });
        // The worker's own way of failing: it has no such task.
        post.call(worker, succeeds ? question : { task: 'none' });
      });
  });
  return {
    end: (outcome) => page.evaluate((ok) => window.endSearch(ok), outcome.endsWith('succeeds')),
  };
}

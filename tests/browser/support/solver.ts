/** Holds back each question to the solver's worker, until a test lets it through or fails it. */
export async function holdSolver({ page }) {
  await page.addInitScript(() => {
    if (window.endSearch) return;
    const post = Worker.prototype.postMessage;
    let held;
    Worker.prototype.postMessage = function (message) {
      // Comlink's other messages only tidy up.
      if (message.type === 'APPLY') held = { worker: this, call: message };
    };
    window.endSearch = (succeeds) =>
      new Promise((resolve) => {
        const { worker, call } = held;
        worker.addEventListener('message', () => resolve(true), { once: true });
        // The worker's own way of failing: it is given no task.
        post.call(worker, succeeds ? call : { ...call, argumentList: [] });
      });
  });
  return {
    end: (outcome) => page.evaluate((ok) => window.endSearch(ok), outcome.endsWith('succeeds')),
  };
}

/**
 * Repeat `work` while the page is visible, and at once when it comes back into view.
 * @param {() => Promise<unknown>} work
 * @param {number} ms The pause between two runs.
 * @param {AbortSignal} signal
 */
export async function poll(work, ms, signal) {
  let wake = () => {};
  document.addEventListener("visibilitychange", () => wake(), { signal });
  while (!signal.aborted) {
    await new Promise((done) => setTimeout(wake = () => done(null), ms));
    if (!signal.aborted && !document.hidden) await work();
  }
}

/** Runs one task at a time: a new one cancels the last, so a late answer can never land on a newer position. */
export class Latest {
  /** @type {AbortController | undefined} */
  #running;
  #changed;

  /** @param {() => void} changed Called when a task starts and when it ends. */
  constructor(changed) {
    this.#changed = changed;
  }

  get busy() {
    return this.#running !== undefined;
  }

  cancel() {
    this.#running?.abort();
    this.#running = undefined;
  }

  /**
   * Resolves quietly if the task is cancelled.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  async run(task) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    this.#changed();
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) {
        this.#running = undefined;
        this.#changed();
      }
    }
  }
}

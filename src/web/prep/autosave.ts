export interface Version<File> {
  revision: string;
  file: File;
}

export interface Port<File> {
  /** Resolves to the new revision. Its error has the `status` 409 if `revision` is no longer the stored one. */
  put(version: Version<File>): Promise<string>;
  /** Keeps what the server does not have yet where it outlives the tab; undefined clears it. */
  keep(version: Version<File> | undefined): void;
}

export interface Saving<File> {
  file: File;
  state: 'saved' | 'saving' | 'failed' | 'conflict';
  error?: string;
}

const pause = 250;
const retry = 3000;

/** Saves every change, one request at a time, and holds on to it until the server has it. */
export class Autosave<File> {
  now: Saving<File>;
  #revision: string;
  #saved: File;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<void> | undefined;
  readonly #port: Port<File>;
  readonly #listeners = new Set<() => void>();

  /** `kept` is what an earlier visit could not save. */
  constructor(port: Port<File>, stored: Version<File>, kept?: Version<File>) {
    this.#port = port;
    this.#saved = stored.file;
    this.#revision = kept?.revision ?? stored.revision;
    this.now = { file: stored.file, state: 'saved' };
    if (kept) this.change(() => kept.file);
  }

  /** Of the version that the server has. */
  get revision(): string {
    return this.#revision;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly change = (change: (file: File) => File): void => {
    const file = change(this.now.file);
    this.#port.keep({ revision: this.#revision, file });
    this.#show(this.now.state === 'saved' ? { file, state: 'saving' } : { ...this.now, file });
    if (this.now.state !== 'conflict') this.#later(pause);
  };

  /** Resolves once the server has everything, and rejects if it will not take it. */
  readonly flush = (): Promise<void> => {
    clearTimeout(this.#timer);
    this.#running ??= this.#send().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  };

  /** Takes the server's version in place of this one. */
  adopt({ revision, file }: Version<File>): void {
    clearTimeout(this.#timer);
    this.#revision = revision;
    this.#saved = file;
    this.#port.keep(undefined);
    this.#show({ file, state: 'saved' });
  }

  /** Writes this version over the server's. */
  overrule(stored: Version<File>): Promise<void> {
    this.#revision = stored.revision;
    return this.flush();
  }

  async #send(): Promise<void> {
    try {
      while (this.now.file !== this.#saved) {
        const { file } = this.now;
        this.#revision = await this.#port.put({ revision: this.#revision, file });
        this.#saved = file;
        this.#port.keep({ revision: this.#revision, file: this.now.file });
      }
      this.#port.keep(undefined);
      this.#show({ file: this.now.file, state: 'saved' });
    } catch (error) {
      const { status, message } = error as { status?: number; message: string };
      this.#show({ file: this.now.file, state: status === 409 ? 'conflict' : 'failed', error: message });
      // Once the page is left, the kept copy waits for the next visit.
      if (status !== 409 && this.#listeners.size > 0) this.#later(retry);
      throw error;
    }
  }

  #later(delay: number): void {
    clearTimeout(this.#timer);
    // A failure is already in `now`.
    this.#timer = setTimeout(() => this.flush().catch(() => undefined), delay);
  }

  #show(now: Saving<File>): void {
    this.now = now;
    for (const listener of this.#listeners) listener();
  }
}

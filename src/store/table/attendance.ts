/** Counts the screens that want a character's table live, and runs the session's passes while there are any, or something is left to finish. */
export class Attendance {
  /** When a screen last stopped attending. */
  endedAt = 0;
  private count = 0;
  private stopWatching: (() => void) | null = null;
  private isPassPending = false;
  private readonly session: Attended;

  constructor(session: Attended) {
    this.session = session;
  }

  get isAttended(): boolean {
    return this.count > 0;
  }

  /** Returns the function that ends this attendance. */
  attend(): () => void {
    this.count += 1;
    if (!this.stopWatching) {
      this.stopWatching = this.session.watch();
      this.passNow();
    }
    return () => {
      this.count -= 1;
      this.endedAt = this.session.now();
      // The check is deferred, since another screen of this character often opens straight away.
      this.schedulePass();
    };
  }

  schedulePass(): void {
    if (this.isPassPending) return;
    this.isPassPending = true;
    this.session.soon(() => {
      this.isPassPending = false;
      this.passNow();
    });
  }

  passNow(): void {
    if (!this.stopWatching) return;
    this.session.pass();
    if (this.isAttended || this.session.isBusy()) return;
    this.stopWatching();
    this.stopWatching = null;
    this.session.stopped();
  }
}

interface Attended {
  now(): number;
  soon(work: () => void): void;
  /** Subscribes to whatever calls for a pass. Returns the function that unsubscribes. */
  watch(): () => void;
  pass(): void;
  /** A change is still being saved, or a last seat has yet to go. */
  isBusy(): boolean;
  stopped(): void;
}

/** Runs tasks one at a time, in the order given. One that fails does not hold up those behind it. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }
}

/** Runs a task for the newest input only: what arrives while it is busy replaces what was waiting. */
export function newestWins<Input>(task: (input: Input) => Promise<void>): (input: Input) => void {
  let waiting: { input: Input } | null = null;
  let isBusy = false;
  const drain = async (): Promise<void> => {
    isBusy = true;
    try {
      while (waiting) {
        const { input } = waiting;
        waiting = null;
        await task(input);
      }
    } finally {
      isBusy = false;
    }
  };
  return (input) => {
    waiting = { input };
    if (!isBusy) void drain();
  };
}

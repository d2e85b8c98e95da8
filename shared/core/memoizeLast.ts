/** Caches the last result, and returns it when the input is equal. For work that depends on its JSON input alone. */
export function memoizeLast<Input, Result>(work: (input: Input) => Result): (input: Input) => Result {
  let last: { key: string; result: Result } | null = null;
  return (input) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, result: work(input) };
    return last.result;
  };
}

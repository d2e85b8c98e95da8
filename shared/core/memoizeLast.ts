/** Gives its last answer again when it is next asked the same. For work that depends on its JSON input alone. */
export function memoizeLast<Input, Answer>(work: (input: Input) => Answer): (input: Input) => Answer {
  let last: { question: string; answer: Answer } | null = null;
  return (input) => {
    const question = JSON.stringify(input);
    if (last?.question !== question) last = { question, answer: work(input) };
    return last.answer;
  };
}

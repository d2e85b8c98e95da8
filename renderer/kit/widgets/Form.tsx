// Fields that an action reads. It does not go ahead while one of them holds text that was refused.
import { createContext, type ReactNode, useContext, useState } from 'react';
import { commitTyping } from '../input/typing';
import { notify } from '../notices';

const FormName = createContext<string | undefined>(undefined);

export function Form({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return <FormName value={name}>{children}</FormName>;
}

/** Applies what is being typed. If a field is invalid, it says which and puts the focus there. */
export function isFormValid(name: string): boolean {
  commitTyping();
  const field = document.querySelector<HTMLInputElement>(`input[data-form="${name}"][aria-invalid=true]:enabled`);
  if (!field) return true;
  notify({ tone: 'brief', title: `Correct “${field.labels?.[0].textContent}” first` });
  field.focus();
  return false;
}

interface Refusal {
  typed: string;
  complaint: string;
  /** The refusal is dropped when this value is changed by other means. */
  aboutValue: unknown;
}

interface Validation {
  complaint: string | null;
  refuse(typed: string, complaint: string): void;
  /** For the `DraftInput`. */
  input: { value: string; 'aria-invalid': boolean; 'data-form': string | undefined; onRetype(): void };
}

/** In a form, refused text stays, to be corrected. Elsewhere a field shows the design, so its value comes back. */
export function useValidation(value: unknown, text: string): Validation {
  const form = useContext(FormName);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  if (refusal && refusal.aboutValue !== value) setRefusal(null);
  return {
    complaint: refusal && (form ? refusal.complaint : `${refusal.complaint} It is unchanged.`),
    refuse: (typed, complaint) => setRefusal({ typed, complaint, aboutValue: value }),
    input: {
      value: form && refusal ? refusal.typed : text,
      'aria-invalid': refusal !== null,
      'data-form': form,
      onRetype: () => setRefusal(null),
    },
  };
}

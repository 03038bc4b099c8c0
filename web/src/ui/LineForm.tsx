import type { JSX } from "preact";

interface LineFormProps {
  label: string;
  /** On its button. */
  action: string;
  value: string;
  fault: string;
  autocomplete?: "nickname" | "off";
  inputMode?: "numeric";
  onInput(value: string): void;
  onSubmit(): void;
}

/** One line of text and the button that sends it. */
export function LineForm({ label, action, fault, onInput, onSubmit, ...field }: LineFormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {label}
        <input type="text" dir="auto" {...field} onInput={(event) => onInput(event.currentTarget.value)} />
      </label>
      <button type="submit" class="button primary">
        {action}
      </button>
      <small role="status">{fault}</small>
    </form>
  );
}

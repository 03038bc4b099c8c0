import type { JSX } from "preact";

export function FileButton({
  onFile,
  children,
}: {
  onFile(file: File): void;
  children: string;
}): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = ""; // So that the same file can be chosen again.
  };
  return (
    <label class="button file">
      {children}
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

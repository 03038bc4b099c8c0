import { type ComponentChildren, type JSX, toChildArray } from "preact";

/**
 * A sentence with elements in it, which is replaced whole when its words change. A browser that translates the page has
 * swapped its text nodes, and patching it would shuffle old words with new.
 */
export function Changing({ children }: { children: ComponentChildren }): JSX.Element {
  const words = toChildArray(children).filter((child) => typeof child === "string");
  return <span key={words.join()}>{children}</span>;
}

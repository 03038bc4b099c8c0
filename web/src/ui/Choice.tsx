import type { JSX } from "preact";
import { t } from "../words/words";
import { discCount, pegCount, range } from "./format";

interface ChoiceProps<Value> {
  legend: string;
  options: readonly Value[];
  value: Value | null;
  onChoose(value: Value): void;
  text?(value: Value): string;
  /** The spoken name of an option that is a bare number. */
  label?(value: Value): string;
  /** Of the buttons, where that is not the language's. */
  dir?: "ltr";
}

/** A row of buttons of which one is chosen. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { legend, options, value, onChoose, text = String, label, dir } = props;
  const across = options.length > 5 ? Math.ceil(options.length / 2) : options.length;
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div
        dir={dir}
        style={
          typeof options[0] === "number"
            ? { display: "grid", gridTemplateColumns: `repeat(${across}, 1fr)` }
            : undefined
        }
      >
        {options.map((option) => (
          <button
            key={String(option)}
            type="button"
            aria-pressed={option === value}
            aria-label={label?.(option)}
            onClick={() => option === value || onChoose(option)}
          >
            {text(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface CountProps extends Pick<ChoiceProps<number>, "value" | "onChoose"> {
  of: "discs" | "pegs";
  within: readonly [least: number, most: number];
}

export function Count({ of, within, ...choice }: CountProps): JSX.Element {
  const [legend, label] = of === "discs" ? [t("Discs"), discCount] : [t("Pegs"), pegCount];
  return <Choice legend={legend} label={label} options={range(...within)} {...choice} />;
}

interface PegChoiceProps extends Pick<ChoiceProps<number>, "legend" | "value" | "onChoose"> {
  pegs: number;
}

/** Of a peg's index. The buttons stand as the pegs do, and the board is never mirrored. */
export function PegChoice({ pegs, ...choice }: PegChoiceProps): JSX.Element {
  return <Choice dir="ltr" options={range(0, pegs - 1)} text={(peg) => String(peg + 1)} {...choice} />;
}

/** A repeatable number from 0 to 1, so that each piece of wood always has the same grain. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Wavering lines across a piece of wood, as SVG path data. `place` maps a point on its face, both from 0 to 1. */
export function grain(
  seed: number,
  lines: number,
  place: (along: number, across: number) => [number, number],
): string {
  const steps = 28;
  let path = "";
  for (let line = 0; line < lines; line++) {
    const own = seed * 31 + line;
    const first = Math.floor(noise(own + 0.3) * steps * 0.3);
    const last = steps - Math.floor(noise(own + 0.6) * steps * 0.3);
    for (let step = first; step <= last; step++) {
      const along = step / steps;
      const sweep = 0.13 * Math.sin(along * (4 + 3 * noise(seed)) + seed * 2.4 + line * 0.22);
      const across = (line + noise(own)) / lines + sweep + 0.015 * Math.sin(along * 19 + own);
      const [x, y] = place(along, across);
      path += `${step === first ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`;
    }
  }
  return path;
}

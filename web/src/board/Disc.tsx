import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Geometry, tilt } from "./geometry";
import { grain, noise } from "./grain";

const stains = [
  "#d43f25",
  "#ea8220",
  "#e2b222",
  "#79a433",
  "#238f60",
  "#16969f",
  "#2a70bf",
  "#5851b8",
  "#92429f",
  "#b52c59",
];

export const stainOf = (disc: number): string => stains[(disc - 1) % stains.length] ?? "";

/** About the centre of the underside. `flank` runs from the left of the top face, round the front, to its right. */
function shapeOf(
  disc: number,
  geometry: Geometry,
): { radius: number; face: number; depth: number; flank: string } {
  const radius = geometry.radius(disc);
  const bulge = Math.min(geometry.thickness * 0.3, radius * 0.25);
  const face = radius - bulge;
  const depth = face * tilt;
  const top = -geometry.thickness;
  const reach = face + bulge * 1.33;
  const flank =
    `M${-face} ${top}C${-reach} ${top + bulge * 0.3} ${-reach} 0 ${-face} ${depth * 0.25}` +
    `A${face * 1.03} ${depth * 1.03} 0 0 0 ${face} ${depth * 0.25}` +
    `C${reach} 0 ${reach} ${top + bulge * 0.3} ${face} ${top}`;
  return { radius, face, depth, flank };
}

const badgeRadius = (thickness: number): number => Math.min(thickness * 0.47, 3.6 + thickness * 0.2);

/** A disc's number. */
export function Badge({ disc, y, thickness }: { disc: number; y: number; thickness: number }): JSX.Element {
  const radius = badgeRadius(thickness);
  const half = radius * (disc > 9 ? 1.3 : 1);
  return (
    <>
      <rect class="badge" x={-half} y={y - radius} width={half * 2} height={radius * 2} rx={radius} />
      <text y={y} font-size={Math.max(radius * 1.55, Math.min(11, thickness * 0.85))}>
        {disc}
      </text>
    </>
  );
}

/** A turned, lacquered disc, drawn about the centre of its underside. */
export function Disc({ disc, geometry }: { disc: number; geometry: Geometry }): JSX.Element {
  const clip = useId();
  const { thickness, pegWidth } = geometry;
  const { radius, face, depth, flank } = shapeOf(disc, geometry);
  const outline = `${flank}Z`;
  const top = -thickness;
  /** The near half of a circle around the disc. */
  const band = (y: number, across = radius): string =>
    `M${-across} ${y}A${across} ${depth} 0 0 0 ${across} ${y}`;
  const side = (along: number, across: number): [number, number] => [
    -radius * Math.cos(Math.PI * along),
    top + thickness * across + depth * Math.sin(Math.PI * along),
  ];
  const streak = (d: string, paint: string, share: number): JSX.Element => (
    <path d={d} stroke={paint} stroke-width={thickness * share} />
  );
  const hole = pegWidth * 0.66;
  const badge = badgeRadius(thickness);
  const badgeY = top / 2 + depth;
  const shaft = pegWidth / 2;
  const half = Math.ceil(radius * 1.2);
  const above = Math.ceil(thickness + depth + 4);
  const height = above + Math.ceil(depth * 1.5 + thickness * 0.3);
  const contact = { cx: radius * 0.04, cy: thickness * 0.05, ry: depth * 1.25 + thickness * 0.12 };
  const stub = `M${-shaft} ${-above}V${top}A${shaft} ${shaft * tilt * 1.5} 0 0 0 ${shaft} ${top}V${-above}Z`;
  const tick = `M${badge * 1.35} ${badgeY}l${badge * 0.4} ${badge * 0.45}l${badge * 0.7} ${-badge}`;

  return (
    <svg
      aria-hidden="true"
      width={2 * half}
      height={height}
      viewBox={`${-half} ${-above} ${2 * half} ${height}`}
      style={{ left: `${-half}px`, top: `${-above}px` }}
    >
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <ellipse class="contact finish" {...contact} rx={radius * 1.1} fill="url(#shadow)" />
      <path class="solid" d={outline} fill={stainOf(disc)} />
      <g class="finish" clip-path={`url(#${clip})`} fill="none">
        {streak(grain(disc, 8, side), "#2b0d002b", 0.028)}
        {streak(grain(disc + 20, 3, side), "#2b0d0012", 0.12)}
        {streak(grain(disc + 40, 4, side), "#ffffff1a", 0.03)}
        {[0.9, 0.65, 0.42, 0.22, 0.08].map((width) => streak(band(0), "#1a060017", width))}
        {[0.7, 0.45].map((width) => streak(band(top), "#ffffff12", width))}
        <path d={outline} fill="url(#round)" />
      </g>
      <ellipse class="solid" cy={top} rx={face} ry={depth} fill={stainOf(disc)} />
      <g class="finish" fill="none">
        {[0.3, 0.45, 0.6, 0.72, 0.84].map((ring) => {
          const size = ring + noise(disc + ring) * 0.09;
          return <ellipse key={ring} cy={top} rx={face * size} ry={depth * size} stroke="#2b0d0021" />;
        })}
        <ellipse cy={top} rx={face} ry={depth} fill="url(#sheen)" />
        {streak(band(top + thickness * 0.03, face), "url(#gleam)", Math.max(1 / thickness, 0.05))}
        <ellipse cy={top} rx={hole} ry={hole * tilt * 1.5} fill="#200c02" fill-opacity=".8" />
      </g>
      <path class="stub shaft" d={stub} fill="url(#maple)" />
      <Badge disc={disc} y={badgeY} thickness={thickness} />
      <path class="tick" d={tick} />
    </svg>
  );
}

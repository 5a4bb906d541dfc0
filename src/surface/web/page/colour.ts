export type Colour = [red: number, green: number, blue: number, alpha: number];

const known = new Map<string, Colour>();
let pen: OffscreenCanvasRenderingContext2D | null | undefined;

/** Computed styles keep the notation of wide colour spaces, such as `oklch()`, which only painting converts. */
function paint(css: string): Colour {
  pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) return [0, 0, 0, 1];
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = css;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

export function colourOf(css: string): Colour {
  let colour = known.get(css);
  if (!colour) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    colour = css.startsWith("rgb") ? [red, green, blue, alpha] : paint(css);
    known.set(css, colour);
  }
  return colour;
}

/** The stops of a gradient. */
export const coloursIn = (image: string) =>
  image.includes("gradient(")
    ? (image.match(/\b(rgba?|oklch|oklab|lab|lch|color)\([^()]*\)/g) ?? []).map(colourOf)
    : [];

export function over([red, green, blue, alpha]: Colour, under: Colour): Colour {
  const mix = (top: number, bottom: number) => top * alpha + bottom * (1 - alpha);
  return [mix(red, under[0]), mix(green, under[1]), mix(blue, under[2]), 1];
}

/** The most that any channel differs by, out of 255. */
export const difference = (one: Colour, other: Colour) =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2]));

export const isRed = ([red, green, blue]: Colour) => red > 150 && green < red * 0.5 && blue < red * 0.5;

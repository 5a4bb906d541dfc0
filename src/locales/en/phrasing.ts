export const quote = (text: string) => `"${text}"`;
export const sentence = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

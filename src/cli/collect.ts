/** Makes a flag repeatable. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const renderJson = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

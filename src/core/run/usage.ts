export interface Usage {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
  /** In the currency of the config's `prices`. Absent where it gives none for the model. */
  cost?: number;
}

export function sumUsage(parts: (Usage | undefined)[]): Usage {
  const total: Usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  for (const part of parts) {
    total.modelCalls += part?.modelCalls ?? 0;
    total.inputTokens += part?.inputTokens ?? 0;
    total.outputTokens += part?.outputTokens ?? 0;
    if (part?.cost !== undefined) total.cost = Number(((total.cost ?? 0) + part.cost).toFixed(9));
  }
  return total;
}

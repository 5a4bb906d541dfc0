/** Why a proposal is not taken. The model is told, and may try again. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** For `catch`: any other error goes on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Why a guard refuses, if it does. */
export function refusalOf(guard: () => void): string | undefined {
  try {
    guard();
    return undefined;
  } catch (error) {
    return asRefusal(error).message;
  }
}

/** Why a proposal is not taken. The model is told, and may try again. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

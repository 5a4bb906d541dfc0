/** Something that the user gave is wrong, so nothing ran. The message says where, why, and what to do. */
export class InputError extends Error {
  override readonly name = "InputError";
}

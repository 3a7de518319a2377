/** An impossible action. Its message is for the player, and names the cause. */
export class Refusal extends Error {}

/** Stops the action: no card is spent and nothing changes. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

import type { z } from "zod";
import { invalidInput, WalkonError } from "@/lib/domain/errors";
import { type Actor, can, type Permission } from "@/lib/domain/permissions";

/** `anyone` is for the few operations that come before a sign-in. */
type Requirement = Permission | "anyone";

export type Operation<Input, Output> = {
  (actor: Actor | null, input: Input): Promise<Output>;
  permission: Requirement;
};

type Definition<Required extends Requirement, Schema extends z.ZodType, Output> = {
  permission: Required;
  /** Refuses every token, whatever its role. */
  peopleOnly?: true;
  input: Schema;
  run(input: z.output<Schema>, actor: ActorFor<Required>): Promise<Output>;
};

type ActorFor<Required extends Requirement> = Required extends "anyone" ? Actor | null : Actor;

export function requireActor(actor: Actor | null): Actor {
  if (!actor) throw new WalkonError("unauthenticated", "Sign in, or send a valid token as Authorization: Bearer.");
  return actor;
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw invalidInput(parsed.error);
  return parsed.data;
}

/** One use case. Whoever calls it, it checks who they are, their permission and the input, in that order. */
export function defineOperation<Required extends Requirement, Schema extends z.ZodType, Output>(
  definition: Definition<Required, Schema, Output>,
): Operation<z.input<Schema>, Output> {
  const permission: Requirement = definition.permission;
  async function operation(actor: Actor | null, input: z.input<Schema>): Promise<Output> {
    if (permission !== "anyone") authorize(requireActor(actor), permission, definition.peopleOnly);
    return definition.run(parseInput(definition.input, input), actor as ActorFor<Required>);
  }
  return Object.assign(operation, { permission });
}

function authorize(actor: Actor, permission: Permission, peopleOnly = false): void {
  if (!can(actor, permission)) {
    throw new WalkonError("forbidden", `The ${actor.role} role does not have the ${permission} permission.`);
  }
  if (peopleOnly && actor.kind !== "person") {
    throw new WalkonError("forbidden", "Only a signed-in person can do this, not a token.");
  }
}

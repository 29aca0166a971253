import { z } from "zod";
import { textField } from "@/lib/domain/fields";
import { findingStatusSchema } from "@/lib/domain/finding";
import { idSchema } from "@/lib/domain/views/common";

export const versionField = z.int32("Send the version that you last read.");

/** A finding as the caller last saw it. */
export const seenShape = { id: idSchema, expectedVersion: versionField };

export const perhapsSeenShape = { id: idSchema, expectedVersion: versionField.optional() };

export const reasonField = textField(2000).optional();

export const decisionShape = { status: findingStatusSchema.exclude(["pending"]), reason: reasonField };

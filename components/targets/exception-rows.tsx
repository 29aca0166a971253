"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { type UseFieldArrayReturn, useWatch } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input, Select } from "@/components/ui/inputs";
import { writeMethodSchema } from "@/lib/domain/target";
import { NEW_EXCEPTION, type TargetValues } from "./target-values";

function ExceptionRow({ index, onRemove }: { index: number; onRemove: () => void }): ReactNode {
  const name = `writeExceptions.${index}` as const;
  const kind = useWatch({ name: `${name}.kind` });
  return (
    <fieldset aria-label={`Exception ${index + 1}`} className="flex flex-wrap gap-2">
      <Field name={`${name}.kind`} label="Kind" hideLabel className="w-34">
        <Select>
          <option value="request">Request</option>
          <option value="socket">WebSocket</option>
          <option value="server_action">Server action</option>
        </Select>
      </Field>
      {kind === "request" && (
        <Field name={`${name}.method`} label="Method" hideLabel className="w-26">
          <Select>
            {writeMethodSchema.options.map((method) => (
              <option key={method}>{method}</option>
            ))}
          </Select>
        </Field>
      )}
      {kind === "server_action" ? (
        <Field key="id" name={`${name}.id`} label="Action id" hideLabel className="flex-1 basis-40">
          <Input placeholder="Its Next-Action header" />
        </Field>
      ) : (
        <Field key="path" name={`${name}.path`} label="Path" hideLabel className="flex-1 basis-40">
          <Input placeholder="/api/search" />
        </Field>
      )}
      <Field name={`${name}.host`} label="Host" hideLabel className="w-44">
        <Input placeholder="The base URL’s host" />
      </Field>
      <Button
        variant="ghost"
        size="icon"
        icon={<X />}
        aria-label={`Remove exception ${index + 1}`}
        onClick={onRemove}
      />
    </fieldset>
  );
}

export function ExceptionRows({ rows }: { rows: UseFieldArrayReturn<TargetValues, "writeExceptions"> }): ReactNode {
  return (
    <div className="space-y-2">
      <div>
        <p className="font-medium">Write exceptions</p>
        <p className="text-muted text-xs">
          Writes that pass although the target is read-only, such as a search or a token refresh.
        </p>
      </div>
      {rows.fields.map((row, index) => (
        <ExceptionRow key={row.id} index={index} onRemove={() => rows.remove(index)} />
      ))}
      <Button icon={<Plus />} onClick={() => rows.append(NEW_EXCEPTION)}>
        Add exception
      </Button>
    </div>
  );
}

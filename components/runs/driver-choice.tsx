"use client";

import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { EXPLORER_EXPLAINED } from "./run-wording";

type OptionProps = { value: string; label: string; disabled?: boolean; children: ReactNode };

function Option({ value, label, disabled, children }: OptionProps): ReactNode {
  const { register } = useFormContext();
  return (
    <label className="card flex gap-2.5 p-3 has-checked:border-accent has-checked:bg-accent-soft has-disabled:bg-canvas has-disabled:text-muted">
      <input
        type="radio"
        {...register("driver")}
        value={value}
        disabled={disabled}
        className="mt-0.5 size-4 shrink-0 accent-accent-solid"
      />
      <span>
        <span className="block font-medium">{label}</span>
        <span className="block text-muted text-xs leading-relaxed">{children}</span>
      </span>
    </label>
  );
}

export function DriverChoice({ modelId }: { modelId: string | null }): ReactNode {
  const { errors } = useFormContext<{ driver: string }>().formState;
  return (
    <fieldset>
      <legend className="mb-1 font-medium">Driver</legend>
      <div className="grid gap-3 sm:grid-cols-2">
        <Option value="model" label="Model" disabled={!modelId}>
          {modelId
            ? `${modelId} plays each persona, pursues its goals and reports what goes wrong. The provider charges for the tokens.`
            : "Not available: no running worker has a provider. Set ANTHROPIC_API_KEY in .env and restart Walkon."}
        </Option>
        <Option value="explorer" label="Explorer">
          {EXPLORER_EXPLAINED}
        </Option>
      </div>
      {errors.driver && <p className="mt-1 text-danger text-xs">{errors.driver.message}</p>}
    </fieldset>
  );
}

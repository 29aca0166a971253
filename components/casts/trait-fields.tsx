"use client";

import { type ReactNode, useId } from "react";
import { useController, useWatch } from "react-hook-form";
import { Checkbox, GrantField } from "@/components/ui/checkbox-field";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Input, Select } from "@/components/ui/inputs";
import { deniableToolSchema, type Traits } from "@/lib/domain/cast";
import { type CastValues, toPersonaInput } from "./cast-values";
import { describeTraits, INPUT_LABELS } from "./trait-wording";

type PersonaProps = { name: `personas.${number}` };

const DEVICES: Record<Traits["device"], string> = { desktop: "Desktop", tablet: "Tablet", phone: "Phone" };
const COLOR_SCHEMES: Record<Traits["colorScheme"], string> = { light: "Light", dark: "Dark" };
const NETWORKS: Record<Traits["network"], string> = { fast: "Fast", slow: "Slow" };

type ChoiceProps = { name: string; label: string; choices: Record<string, string> };

function Choice({ choices, ...field }: ChoiceProps): ReactNode {
  return (
    <Field {...field}>
      <Select>
        {Object.entries(choices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

function DeniedTools({ name }: PersonaProps): ReactNode {
  const id = useId();
  const { field } = useController<CastValues, `${typeof name}.deniedTools`>({ name: `${name}.deniedTools` });
  return (
    <fieldset>
      <legend className="mb-1 font-medium">Denied tools</legend>
      <div className="grid grid-cols-2 gap-x-3 sm:grid-cols-4">
        {deniableToolSchema.options.map((tool) => (
          <label key={tool} htmlFor={id + tool} className="flex min-h-6 items-center gap-2 text-xs">
            <Checkbox
              id={id + tool}
              checked={field.value.includes(tool)}
              onChange={({ target }) =>
                field.onChange(target.checked ? [...field.value, tool] : field.value.filter((other) => other !== tool))
              }
            />
            {tool}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Summary({ name }: PersonaProps): ReactNode {
  const persona = toPersonaInput(useWatch<CastValues, typeof name>({ name }));
  return (
    <span className="wrap-anywhere">
      Role and traits:{" "}
      <span className="font-normal text-ink">
        {[persona.role ? `Signed in as ${persona.role}` : "Visitor", ...describeTraits(persona)].join(" · ")}
      </span>
    </span>
  );
}

export function TraitFields({ name }: PersonaProps): ReactNode {
  return (
    <Disclosure summary={<Summary name={name} />}>
      <div className="space-y-4 pb-2">
        <Field
          name={`${name}.role`}
          label="Role"
          hint="Signs in with the target’s account of this role. Leave it empty for a visitor."
        >
          <Input />
        </Field>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
          <Choice name={`${name}.input`} label="Input" choices={INPUT_LABELS} />
          <Choice name={`${name}.device`} label="Device" choices={DEVICES} />
          <Field name={`${name}.zoom`} label="Zoom (%)">
            <Input type="number" min={100} step={25} placeholder="100" />
          </Field>
          <Field name={`${name}.textSize`} label="Text size (%)">
            <Input type="number" min={100} step={25} placeholder="100" />
          </Field>
          <Field name={`${name}.locale`} label="Locale">
            <Input placeholder="de-DE" />
          </Field>
          <Field name={`${name}.timeZone`} label="Time zone">
            <Input placeholder="Europe/Berlin" />
          </Field>
          <Choice name={`${name}.colorScheme`} label="Colour scheme" choices={COLOR_SCHEMES} />
          <Choice name={`${name}.network`} label="Network" choices={NETWORKS} />
        </div>
        <DeniedTools name={name} />
        <GrantField
          name={`${name}.evaluate`}
          label="Grant the evaluate tool"
          warning="The model can then run its own code in the page, with the account’s rights. A hostile page can talk it into misusing that, so grant it only on an app whose content you trust."
        />
      </div>
    </Disclosure>
  );
}

import { CONTROL_SELECTOR, describe, isDisabled } from "@/engine/in-page/controls";
import { collapse, is } from "@/engine/in-page/dom";
import type { Form, FormField, Handle } from "./shapes";
import { FIELDS, Survey } from "./survey";

const SUBMIT = "button:not([type=button],[type=reset]),input[type=submit],input[type=image]";

/** The forms on the page and what each field asks for. Of a value it says only whether there is one. */
export function forms(): Form[] {
  const page = new Survey();
  const controls = page.all<HTMLInputElement>(CONTROL_SELECTOR).filter((control) => !is(control, "a"));
  const described = controls.map(describe);

  function handleOf(control: HTMLInputElement): Handle {
    const { role, name } = describe(control);
    const earlier = described.slice(0, controls.indexOf(control));
    return { role, name, nth: earlier.filter((other) => other.role === role && other.name === name).length };
  }

  function fieldOf(field: HTMLInputElement): FormField {
    const options = field instanceof HTMLSelectElement ? [...field.options] : [];
    const option = options.find(({ value, disabled }) => value && !disabled);
    const isChoice = field.type === "checkbox" || field.type === "radio";
    const group = controls.filter(({ form, name }) => form === field.form && name === field.name);
    return {
      ...handleOf(field),
      type: field.type,
      purpose: `${field.name} ${field.id} ${field.autocomplete}`,
      isEmpty: isChoice ? group[0] === field && !group.some(({ checked }) => checked) : field.value === "",
      required: field.required,
      min: field.min ?? "",
      max: field.max ?? "",
      maxLength: field.maxLength ?? -1,
      option: option && collapse(option.label),
    };
  }

  return page.all<HTMLFormElement>("form").flatMap((form) => {
    const own = controls.filter((control) => control.form === form && !isDisabled(control) && !control.readOnly);
    const submit = own.find((control) => control.matches(SUBMIT));
    if (!submit) return [];
    const method = submit.getAttribute("formmethod") ?? form.getAttribute("method") ?? "get";
    const action = submit.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
    const hidden = [...form.querySelectorAll<HTMLInputElement>("[name=_method],[name=action],[name=do]")];
    const searches = form.matches("[role=search],search *,:has([type=search],[name=q],[name=query],[name=search])");
    return {
      action: [action, ...hidden.filter(({ type }) => type === "hidden").map(({ value }) => value)].join(" "),
      isSearch: searches && method.toLowerCase() === "get",
      fields: own.filter((control) => control.matches(FIELDS)).map(fieldOf),
      submit: handleOf(submit),
    };
  });
}

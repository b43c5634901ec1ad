import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { activeLayout, changesFor, changesFrom, type Field, type Form, type Options, switchStates, visibleFields } from "../../report/form";
import { edit } from "../host";
import { Icon } from "../widgets";
import { CardOptionsContext, ControlInput } from "./control";
import { Select } from "./inputs";
import { useSetOptions } from "./set-options";

interface Props {
  id: number;
  form: Form;
  entry: Options;
  levels: Record<string, string[]>;
  hasFile: boolean;
  /** The values of the card's last result, and whether a newer one is on its way. */
  values?: unknown;
  pending?: boolean;
}

/** A control under its name. The control carries that name itself, for screen readers. */
export function Labelled({
  title,
  description,
  wide,
  children,
}: {
  title: string;
  description?: string;
  wide?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={wide ? "field wide" : "field"} title={description}>
      <span aria-hidden="true">{title}</span>
      {children}
    </div>
  );
}

export function OptionForm({ id, form, entry, levels, hasFile, values, pending = false }: Props): VNode {
  const set = useSetOptions(id, entry, pending);
  const [open, setOpen] = useState(false);
  const layout = activeLayout(form, entry);
  const needsNoRows = (field: Field): boolean => !["where", "split", "unit"].includes(field.name) || entry[field.name] !== undefined;
  const fields = visibleFields(form, entry).filter((field) => !form.layouts[layout].typed || needsNoRows(field));
  const more = fields.filter(({ main }) => !main);
  const changed = more.filter(({ name }) => entry[name] !== undefined).length;
  const layouts = form.layouts.flatMap(({ label, typed }, index) => (hasFile || typed ? [{ value: String(index), label }] : []));

  const switches = switchStates(form, entry).shown;
  const switchView = ({ name, title, description, cases, current }: (typeof switches)[number]): VNode => (
    <Labelled key={name} title={title} description={description}>
      <Select
        label={title}
        value={String(current)}
        choices={cases.map(({ label }, index) => ({ value: String(index), label }))}
        onChange={(index) => set(changesFrom(cases[Number(index)].consequences, form, entry, values))}
      />
    </Labelled>
  );
  const view = (field: Field): VNode => {
    const { name, title, description, control, required, default: fallback, unset } = field;
    const input = (
      <ControlInput
        label={title}
        control={control}
        required={required}
        fallback={fallback}
        unset={unset}
        most={name === "groups" || name === "columns" ? form.mostGroups : undefined}
        compared={name === "columns" && (form.family === "Compare" || form.mostGroups === 2)}
        value={entry[name]}
        onChange={(value, drag) => set(changesFor(field, value, form, entry, values), drag)}
      />
    );
    return control.kind === "flag" ? (
      <label class="flag" key={name} title={description}>
        {input} {title}
      </label>
    ) : (
      <Labelled key={name} title={title} description={description} wide={control.kind === "formula"}>
        {input}
      </Labelled>
    );
  };
  return (
    <CardOptionsContext.Provider value={{ form, entry, levels, values }}>
      <div class="options">
        {form.fields.flatMap((field) => [
          ...switches.filter(({ before }) => before === field.name).map(switchView),
          ...(field.main && fields.includes(field) ? [view(field)] : []),
        ])}
        <button type="button" class="disclosure more" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name={open ? "chevron-down" : "chevron-right"} /> More options{changed > 0 && ` (${changed} set)`}
        </button>
      </div>
      {open && (
        <div class="options further">
          {layouts.length > 1 && (
            <Labelled title="Data" description="How the data is laid out.">
              <Select
                label="Data"
                value={String(layout)}
                choices={layouts}
                onChange={(index) => edit({ kind: "layout", id, layout: Number(index) })}
              />
            </Labelled>
          )}
          {more.map(view)}
        </div>
      )}
    </CardOptionsContext.Provider>
  );
}

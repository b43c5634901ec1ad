import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeMatch } from "../../base/exclusion";
import { plural } from "../../base/words";
import type { Overview } from "../../report/messages";
import { FormulaBox, FormulaFault } from "../form/formula-box";
import { TextInput } from "../form/inputs";
import { Labelled } from "../form/option-form";
import { IconButton } from "../widgets";
import { type Data, setter } from "./data";

/** A column is added once it has both a name and a formula. */
function NewColumn(): VNode {
  const [draft, setDraft] = useState<{ name?: string; formula?: string }>({});
  const [added, setAdded] = useState(0);
  const change = (next: typeof draft): void => {
    if (!next.name || !next.formula) return setDraft(next);
    setter("derive", next.name)(next.formula);
    setDraft({});
    setAdded(added + 1);
  };
  return (
    <div class="derived" key={added}>
      <TextInput label="New column’s name" placeholder="Name" value={draft.name} onChange={(name) => change({ ...draft, name })} />
      <span aria-hidden="true">=</span>
      <FormulaBox
        label="New column’s formula"
        placeholder="such as log(after / before)"
        use="column"
        value={draft.formula}
        onChange={(formula) => change({ ...draft, formula })}
      />
    </div>
  );
}

export function PrepareForm({ data, overview }: { data: Data; overview?: Overview }): VNode {
  const faults = new Map(Object.entries(overview?.deriveFaults ?? {}));
  return (
    <div class="options">
      <Labelled title="Only rows where" description="A filter for every analysis in this report." wide>
        <FormulaBox
          label="Only rows where, for every analysis"
          placeholder="such as age > 30"
          use="filter"
          value={data.where}
          onChange={setter("where")}
        />
      </Labelled>
      <Labelled title="New columns" wide>
        {Object.entries(data.derive ?? {}).map(([name, formula]) => {
          const failure = faults.get(name);
          return (
            <div key={name}>
              <div class="derived">
                <span class="name">{name}</span>
                <span aria-hidden="true">=</span>
                <FormulaBox label={`Formula of ${name}`} use="column" value={formula} onChange={setter("derive", name)} />
                <IconButton icon="close" label={`Remove the column ${name}`} onClick={() => setter("derive", name)(undefined)} />
              </div>
              {failure && <FormulaFault failure={failure} />}
            </div>
          );
        })}
        <NewColumn />
      </Labelled>
      <Labelled title="Excluded rows" wide>
        {data.exclude?.map(({ match, reason }, index) => (
          <div class="exclusion" key={JSON.stringify(match)}>
            <span>
              {describeMatch(match)}{" "}
              {overview?.excluded[index] !== undefined && <span class="note">({plural(overview.excluded[index], "row")})</span>}
            </span>
            <TextInput
              label={`Reason for excluding ${describeMatch(match)}`}
              placeholder="Reason"
              value={reason}
              onChange={setter("exclude", index, "reason")}
            />
            <IconButton icon="close" label={`Stop excluding ${describeMatch(match)}`} onClick={() => setter("exclude", index)(undefined)} />
          </div>
        ))}
        <p class="note">To exclude a row, right-click its point in a plot, or its line in the editor. The file is never changed.</p>
      </Labelled>
    </div>
  );
}

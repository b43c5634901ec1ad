import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { locate } from "../../base/place";
import type { Overview } from "../../report/messages";
import { SurroundingsContext } from "../context";
import { asChoices, Select } from "../form/inputs";
import { PlaceLink } from "../widgets";
import { type Data, setter } from "./data";

const TYPES = asChoices(["number", "category", "date", "text"]);

/** The first rows as they were understood, under each column's type. */
export function Preview({ overview: { columns, preview }, data }: { overview: Overview; data: Data }): VNode {
  const { files } = useContext(SurroundingsContext);
  const shown = columns.slice(0, preview[0]?.cells.length);
  const chosen = new Map(Object.entries(data.read?.types ?? {}));
  return (
    <div class="scroller preview" tabIndex={0} role="group" aria-label="The first rows">
      <table>
        <thead>
          <tr>
            <th scope="col">Line</th>
            {shown.map(({ name, type, unit }) => (
              <th scope="col" key={name}>
                <div>
                  {name} {unit && <span class="note">{unit}</span>}
                </div>
                {Object.hasOwn(data.derive ?? {}, name) ? (
                  <span class="note">derived</span>
                ) : (
                  <Select
                    label={`Type of ${name}`}
                    value={chosen.get(name) ?? type}
                    choices={TYPES}
                    empty={chosen.has(name) ? "automatic" : undefined}
                    onChange={setter("read", "types", name)}
                  />
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {preview.map(({ place, cells }) => (
            <tr key={place}>
              <td>
                <PlaceLink place={place}>{locate(files, place).line}</PlaceLink>
              </td>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

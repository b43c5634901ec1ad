import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { PlotBlock } from "../report/blocks";
import type { PlotSettings } from "../report/plot/settings";
import { CardContext } from "./context";
import { NumberInput, TextInput } from "./form/inputs";
import { Labelled } from "./form/option-form";
import { edit } from "./host";

const SIZES = { width: [200, 4000], height: [60, 4000] };

export function PlotSettingsForm({ plot: { id: plot, defaults, title } }: { plot: PlotBlock }): VNode {
  const { id = 0, plots } = useContext(CardContext);
  const settings = plots?.[plot] ?? {};
  const set = (setting: keyof PlotSettings, value: unknown): void => edit({ kind: "plot", id, plot, setting, value: value ?? null });
  const text = (name: "title" | "xTitle" | "yTitle", label: string, placeholder?: string): VNode => (
    <Labelled title={label}>
      <TextInput label={label} value={settings[name]} placeholder={placeholder} onChange={(value) => set(name, value)} />
    </Labelled>
  );
  const size = (name: "width" | "height", label: string, placeholder: string): VNode => (
    <Labelled title={label} description="In pixels.">
      <NumberInput
        label={label}
        value={settings[name]}
        placeholder={placeholder}
        onChange={(value) => set(name, (value && Math.round(Math.max(SIZES[name][0], Math.min(SIZES[name][1], value)))) || undefined)}
      />
    </Labelled>
  );
  const log = (name: "xLog" | "yLog", label: string): VNode | false =>
    defaults[name] !== undefined && (
      <label class="flag">
        <input
          type="checkbox"
          checked={settings[name] ?? defaults[name]}
          onChange={({ currentTarget: { checked } }) => set(name, checked === defaults[name] ? undefined : checked)}
        />{" "}
        {label}
      </label>
    );
  return (
    <div class="options further">
      {text("title", "Plot title", title)}
      {text("xTitle", "X label", defaults.xTitle)}
      {text("yTitle", "Y label", defaults.yTitle)}
      {size("width", "Width", "Auto")}
      {size("height", "Height", String(defaults.height))}
      {log("xLog", "Log x")}
      {log("yLog", "Log y")}
    </div>
  );
}

import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describePlace } from "../base/place";
import { capitalize } from "../base/words";
import type { PlotBlock } from "../report/blocks";
import { CardContext, SurroundingsContext } from "./context";
import { datumOf, markCursor } from "./cursor";
import type { Drawing, PLOT_FILES } from "./drawing";
import { send } from "./host";
import { Menu, type MenuItem } from "./menu";
import { PlotSettingsForm } from "./plot-settings";
import { editorTheme, onThemeChange } from "./theme";
import { hideTooltip, showTooltip } from "./tooltip";
import { IconButton, Notice, rowMenuContext } from "./widgets";

/** Room for the axis under a plot, so that the page does not jump when it is drawn. */
const AXIS_HEIGHT = 48;

/** Vega is most of the panel's code. It loads while the first numbers are being read. */
const library = import("./drawing");

/** Draws the latest plot whenever it is in view, one drawing at a time. Gives the reason if that fails. */
function useDrawing(container: { current: HTMLElement | null }, plot: PlotBlock): string | undefined {
  const [fault, setFault] = useState<string>();
  const latest = useRef(plot);
  const redraw = useRef<() => void>(() => undefined);
  latest.current = plot;

  useLayoutEffect(() => {
    const element = container.current;
    if (!element) return undefined;
    let [visible, busy, due] = [false, false, true];
    let drawing: Drawing | undefined;
    const work = async (): Promise<void> => {
      busy = true;
      drawing ??= new (await library).Drawing(element);
      while (due && visible) {
        // The numbers are painted first.
        await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
        due = false;
        await drawing.draw(latest.current, editorTheme(), element.clientWidth).then(
          () => setFault(undefined),
          (error: Error) => setFault(error.message),
        );
        markCursor(element);
      }
      element.classList.toggle("outdated", due);
      busy = false;
    };
    redraw.current = () => {
      due = true;
      if (!busy) void work();
    };
    const sight = new IntersectionObserver(
      (entries) => {
        visible = entries[entries.length - 1].isIntersecting;
        if (visible && due) redraw.current();
      },
      { rootMargin: "200px" },
    );
    const size = new ResizeObserver(() => redraw.current());
    sight.observe(element);
    size.observe(element);
    const stopListening = onThemeChange(() => redraw.current());
    return () => {
      visible = false;
      sight.disconnect();
      size.disconnect();
      stopListening();
      drawing?.dispose();
      hideTooltip();
    };
  }, []);
  useEffect(() => redraw.current(), [plot]);
  return fault;
}

export function PlotView({ plot }: { plot: PlotBlock }): VNode {
  const { files, key } = useContext(SurroundingsContext);
  const container = useRef<HTMLDivElement>(null);
  const fault = useDrawing(container, plot);

  useEffect(hideTooltip, [plot]);

  const { provisos, stale } = useContext(CardContext);
  const [adjusting, setAdjusting] = useState(false);

  const saving = (label: string, extension: keyof typeof PLOT_FILES): MenuItem => ({
    label: `Save as ${label}…`,
    async run() {
      const content = await (await library).PLOT_FILES[extension](plot, { title: plot.title, provisos });
      send({ kind: "export", request: { what: "file", name: `${plot.id}.${extension}`, content } });
    },
  });
  const hover = (event: MouseEvent): void => {
    const { tip, place } = datumOf(event.target) ?? {};
    const element = event.currentTarget as HTMLElement;
    element.classList.toggle("on-point", place !== undefined);
    if (place === undefined) delete element.dataset.vscodeContext;
    else element.dataset.vscodeContext = rowMenuContext(key, place);
    showTooltip([tip, place !== undefined && capitalize(describePlace(files, place))].filter(Boolean).join("\n"), event);
  };
  const click = ({ target }: MouseEvent): void => {
    const place = datumOf(target)?.place;
    if (place !== undefined) send({ kind: "reveal", place });
  };
  const height = Number((plot.spec as { height?: number }).height) + AXIS_HEIGHT;
  return (
    <figure data-plot={plot.id}>
      <div class="tools">
        <IconButton icon="settings" label="Plot titles, scales and size" onClick={() => setAdjusting(!adjusting)} />
        <Menu
          icon="desktop-download"
          label="Save this plot"
          disabled={stale}
          groups={[[saving("SVG", "svg"), saving("PNG", "png"), saving("Vega-Lite", "vl.json")]]}
        />
      </div>
      {plot.title && <h3>{plot.title}</h3>}
      <div
        class="plot"
        ref={container}
        role="img"
        aria-label={plot.alt}
        style={{ minHeight: `${height}px` }}
        onMouseMove={hover}
        onMouseLeave={hideTooltip}
        onClick={click}
      />
      {adjusting && <PlotSettingsForm plot={plot} />}
      {fault && <Notice kind="error">This plot could not be drawn ({fault}).</Notice>}
      {plot.note && <figcaption class="note">{plot.note}</figcaption>}
    </figure>
  );
}

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Slider, Track } from "../../report/form";
import { trackFor } from "../../report/track";
import { type InputProps, NumberInput } from "./inputs";

/** How long the thumb stays where it was dropped if the report never comes to hold that value. */
const ECHO_MS = 1500;

interface Props extends InputProps<number> {
  slider: Slider;
  /** The values of the card's result. */
  values: unknown;
  placeholder?: string;
}

/** A number to type or to drag. The thumb follows the pointer, not the report, which is a little behind it. */
export function SliderInput({ slider, values, ...props }: Props): VNode {
  const { label, value, onChange } = props;
  const [dragged, setDragged] = useState<number>();
  const [drag, setDrag] = useState<object>();
  const track = useRef<Track | undefined>(undefined);
  // The track holds still under the pointer, and outlasts a result that fails.
  if (dragged === undefined) track.current = trackFor(slider, value, values) ?? track.current;
  useEffect(() => {
    if (drag || dragged === undefined) return undefined;
    const timer = setTimeout(() => setDragged(undefined), value === dragged ? 0 : ECHO_MS);
    return () => clearTimeout(timer);
  }, [drag, dragged, value]);

  const begin = (): void => setDrag((current) => current ?? {});
  const end = (): void => setDrag(undefined);
  return (
    <div class="slider">
      <NumberInput {...props} value={dragged ?? value} />
      <input
        type="range"
        aria-label={`${label}, slider`}
        disabled={!track.current}
        min={track.current?.low}
        max={track.current?.high}
        step={track.current?.step}
        value={dragged ?? value}
        onPointerDown={begin}
        onKeyDown={begin}
        onPointerUp={end}
        onPointerCancel={end}
        onKeyUp={end}
        onBlur={end}
        onInput={({ currentTarget }) => {
          setDragged(currentTarget.valueAsNumber);
          onChange(currentTarget.valueAsNumber, drag);
        }}
      />
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { describePlace, type Place } from "../base/place";
import type { Failure, Remedy } from "../base/problem";
import { CardContext, SurroundingsContext } from "./context";
import { edit, send } from "./host";

const MOST_LINKS = 12;

export function Icon({ name }: { name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

export function IconButton({
  icon,
  label,
  disabled,
  onClick,
}: {
  icon: string;
  label: string;
  disabled?: boolean;
  onClick(): void;
}): VNode {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** What VS Code needs to offer a row's menu on an element. */
export function rowMenuContext(report: string, place: Place): string {
  return JSON.stringify({ webviewSection: "gossetRow", preventDefaultContextMenuItems: true, report, place });
}

export function PlaceLink({ place, children }: { place: Place; children?: ComponentChildren }): VNode {
  const { files, key } = useContext(SurroundingsContext);
  const where = describePlace(files, place);
  return (
    <button
      type="button"
      class="link"
      title={`Go to ${where}`}
      data-vscode-context={rowMenuContext(key, place)}
      onClick={() => send({ kind: "reveal", place })}
    >
      {children ?? where}
    </button>
  );
}

export function PlaceLinks({ places = [] }: { places?: Place[] }): VNode {
  return (
    <span class="places">
      {places.slice(0, MOST_LINKS).map((place) => (
        <PlaceLink key={place} place={place} />
      ))}
      {places.length > MOST_LINKS && "…"}
    </span>
  );
}

export function Remedies({ remedies = [], children }: { remedies?: Remedy[]; children?: ComponentChildren }): VNode | null {
  const { id } = useContext(CardContext);
  if (remedies.length === 0 && !children) return null;
  return (
    <div class="remedies">
      {remedies.map((remedy) => (
        <button type="button" key={remedy.label} onClick={() => edit({ kind: "remedy", id, remedy })}>
          {remedy.label}
        </button>
      ))}
      {children}
    </div>
  );
}

const NOTICES = {
  check: ["pass", "Check"],
  caution: ["warning", "Caution"],
  error: ["error", "Error"],
  stale: ["history", "Stale"],
  info: ["info", "Note"],
};

export function Notice({ kind, children }: { kind: keyof typeof NOTICES; children: ComponentChildren }): VNode {
  const [icon, label] = NOTICES[kind];
  return (
    <div class={`notice ${kind}`} role={kind === "error" || kind === "stale" ? "status" : undefined}>
      <span class={`codicon codicon-${icon}`} role="img" aria-label={label} />
      <div>{children}</div>
    </div>
  );
}

/** Failures that only mean that there is more to do. */
const UNFINISHED = ["missing-option", "cancelled", "empty"];
/** Failures that trying again may cure. */
const PASSING = ["cancelled", "worker-stopped", "out-of-memory", "file-changing", "unreadable-file"];

export function FailureNotice({ failure, stale = false, retry }: { failure: Failure; stale?: boolean; retry?: number | "reading" }): VNode {
  return (
    <Notice kind={stale ? "stale" : UNFINISHED.includes(failure.code) ? "info" : "error"}>
      {stale && <strong>Stale: this is the last good result. </strong>}
      {failure.message} <PlaceLinks places={failure.place ? [failure.place] : []} />
      <Remedies remedies={failure.remedies}>
        {retry !== undefined && PASSING.includes(failure.code) && (
          <button type="button" onClick={() => send({ kind: "rerun", id: retry })}>
            Run again
          </button>
        )}
        {failure.code === "unreadable-file" && (
          <button type="button" onClick={() => send({ kind: "locate" })}>
            Find the file…
          </button>
        )}
      </Remedies>
    </Notice>
  );
}

/** Takes no room, and shows only when the wait is long enough to notice. */
export function Progress({ id, share, label }: { id: number | "reading"; share?: number; label: string }): VNode {
  return (
    <div class="progress">
      <div class="progress-body">
        <progress aria-label={label} {...(share === undefined ? {} : { value: share })} />
        <button type="button" class="link" onClick={() => send({ kind: "cancel", id })}>
          Cancel
        </button>
      </div>
    </div>
  );
}

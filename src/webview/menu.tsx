import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./widgets";

export interface MenuItem {
  label: string;
  run(): void;
}

/** Groups of items, with a line between groups. Anything false is skipped. */
export type MenuGroups = (MenuItem | false | undefined)[][];

export function Menu({ icon, label, groups, disabled }: { icon: string; label: string; groups: MenuGroups; disabled?: boolean }): VNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    if (open) buttons()[1]?.focus();
  }, [open]);
  const close = (): void => {
    buttons()[0].focus();
    setOpen(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const items = buttons().slice(1);
    const at = items.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (!open || (next === undefined && event.key !== "Escape")) return;
    event.preventDefault();
    if (next === undefined) close();
    else items.at(next % items.length)?.focus();
  };
  const filled = groups.map((group) => group.flatMap((item) => item || [])).filter((group) => group.length > 0);
  return (
    <div
      class="menu"
      ref={root}
      onKeyDown={onKeyDown}
      onFocusOut={({ relatedTarget }) => root.current?.contains(relatedTarget as Node) || setOpen(false)}
    >
      <button
        type="button"
        class="icon-button"
        title={label}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        disabled={disabled}
        onClick={() => setOpen(!open)}
      >
        <Icon name={icon} />
      </button>
      {open && (
        <div role="menu" aria-label={label}>
          {filled.map((group) => (
            <div role="group">
              {group.map((item) => (
                <button
                  type="button"
                  role="menuitem"
                  tabIndex={-1}
                  onClick={() => {
                    close();
                    item.run();
                  }}
                >
                  {item.label}
                </button>
              ))}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

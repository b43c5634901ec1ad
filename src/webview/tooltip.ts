const GAP = 14;

const tooltip = Object.assign(document.createElement("div"), { className: "tooltip", hidden: true });

export function hideTooltip(): void {
  tooltip.hidden = true;
}

/** Shows plain text beside the pointer, on whichever side has room. */
export function showTooltip(text: string, { clientX, clientY }: MouseEvent): void {
  if (text === "") return hideTooltip();
  if (!tooltip.isConnected) document.body.append(tooltip);
  tooltip.textContent = text;
  tooltip.hidden = false;
  const beside = (pointer: number, size: number, room: number): string =>
    `${Math.max(0, pointer + GAP + size < room ? pointer + GAP : pointer - GAP - size)}px`;
  tooltip.style.left = beside(clientX, tooltip.offsetWidth, document.documentElement.clientWidth);
  tooltip.style.top = beside(clientY, tooltip.offsetHeight, window.innerHeight);
}

// Transitions. Each puts the element into its final state at once and animates towards that, so none needs waiting for.

type Styles = Partial<
  Record<"opacity" | "left" | "top" | "bottom" | "scale" | "translate" | "transformOrigin", string>
>;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function tween(element: HTMLElement, to: Styles, duration: number): void {
  const now = duration ? getComputedStyle(element) : undefined;
  const from = now && Object.fromEntries(Object.keys(to).map((name) => [name, now[name as keyof Styles]]));
  for (const animation of element.getAnimations()) animation.finish();
  Object.assign(element.style, to);
  if (from) element.animate([from, to], { duration, easing: "ease-in-out" });
}

export function fadeIn(element: HTMLElement, duration: number): void {
  if (duration) element.animate([{ opacity: 0, offset: 0 }], duration);
}

export function fadeOut(element: HTMLElement | undefined, duration: number): void {
  if (!element || !duration) return element?.remove();
  element.animate([{ opacity: 0 }], duration).onfinish = () => element.remove();
}

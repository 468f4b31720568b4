/** A `CustomEvent` of this name on `window` has the GM's map take up the tool in its `detail`. */
export const mapToolEvent = 'affray:map-tool';
export type SummonedTool = 'ruler' | 'zone' | 'setup';

/** In milliseconds. Long enough for the map's code to load, but a map shown much later was not meant. */
const patience = 10_000;

let unheard: { tool: SummonedTool; at: number } | undefined;

/** Works whether the map is there already or is about to be shown. */
export function summonTool(tool: SummonedTool): void {
  unheard = { tool, at: performance.now() };
  window.dispatchEvent(new CustomEvent(mapToolEvent, { detail: tool }));
}

/** For the map. Returns the way to stop listening. */
export function onSummons(take: (tool: SummonedTool) => void): () => void {
  function hear(event: Event): void {
    unheard = undefined;
    take((event as CustomEvent<SummonedTool>).detail);
  }
  if (unheard && performance.now() - unheard.at < patience) take(unheard.tool);
  unheard = undefined;
  window.addEventListener(mapToolEvent, hear);
  return () => window.removeEventListener(mapToolEvent, hear);
}

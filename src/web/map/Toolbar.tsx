import { Lasso, Maximize, MousePointer2, Ruler, Settings2, SquareDashed, ZoomIn, ZoomOut } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/Button.tsx';
import { NumberField } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { say } from './text.ts';
import type { LensControl } from './use-lens.ts';

const icons = { move: MousePointer2, ruler: Ruler, box: SquareDashed, lasso: Lasso };
export type MapTool = keyof typeof icons;

interface ToolbarProps {
  control: LensControl;
  tool: MapTool;
  onTool(tool: MapTool): void;
  /** Only the GM draws zones and sets the map up. */
  onSetup?(): void;
}

export function Toolbar({ control, tool, onTool, onSetup }: ToolbarProps): ReactNode {
  const speak = useSpeak();
  const tools: MapTool[] = onSetup ? ['move', 'ruler', 'box', 'lasso'] : ['ruler'];
  return (
    <fieldset className="map-float map-tools" aria-label={speak(say('tools'))}>
      {tools.map((id) => (
        <IconButton
          key={id}
          icon={icons[id]}
          label={speak(say(`tool.${id}`))}
          aria-pressed={id === tool}
          onPress={() => onTool(id === tool ? 'move' : id)}
        />
      ))}
      <IconButton icon={ZoomIn} label={speak(say('zoomIn'))} onPress={() => control.zoom(1.4)} />
      <IconButton icon={ZoomOut} label={speak(say('zoomOut'))} onPress={() => control.zoom(1 / 1.4)} />
      <IconButton icon={Maximize} label={speak(say('fit'))} onPress={control.fit} />
      {onSetup && <IconButton icon={Settings2} label={speak(say('setup'))} onPress={onSetup} />}
    </fieldset>
  );
}

/** After a measurement on the picture: how long that really is. */
export function Rescale({
  measured,
  unit,
  onScale,
}: {
  measured: number;
  unit: string;
  onScale(factor: number): void;
}): ReactNode {
  const speak = useSpeak();
  const [length, setLength] = useState(Math.round(measured * 10) / 10);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onScale(length / measured);
  }
  return (
    <form className="map-float map-foot" onSubmit={submit}>
      <NumberField
        label={speak(say('trueLength', { unit }))}
        min={0.1}
        max={10_000}
        step="any"
        value={length}
        onChange={setLength}
      />
      <Button type="submit">{speak(say('rescale'))}</Button>
    </form>
  );
}

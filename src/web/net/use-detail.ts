import { useEffect, useRef, useState } from 'react';
import type { DetailView } from '../../fight/view-types.ts';
import { share } from './share.ts';
import type { LiveFight } from './use-fight.ts';

/** In milliseconds. A quick GM must not make a phone pass its limit on messages. */
const leastGap = 200;

/** A fighter's opened row, fetched again whenever the view changes. */
export function useDetail(fight: Pick<LiveFight, 'view' | 'detail'>, handle: string | undefined): DetailView | null {
  const { view, detail } = fight;
  const [known, setKnown] = useState<DetailView | null>(null);
  const asked = useRef(-leastGap);
  useEffect(() => {
    if (!view || handle === undefined) return;
    let wanted = true;
    const ask = async (): Promise<void> => {
      asked.current = performance.now();
      const fetched = await detail(handle);
      if (wanted) setKnown((previous) => share(previous, fetched));
    };
    const timer = setTimeout(ask, asked.current + leastGap - performance.now());
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [view, detail, handle]);
  return known?.handle === handle ? known : null;
}

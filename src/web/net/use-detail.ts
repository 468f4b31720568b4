import { useEffect, useState } from 'react';
import type { DetailView } from '../../fight/view-types.ts';
import { share } from './share.ts';
import type { LiveFight } from './use-fight.ts';

/** A fighter's opened row, fetched again whenever the view changes. */
export function useDetail(fight: Pick<LiveFight, 'view' | 'detail'>, handle: string | undefined): DetailView | null {
  const { view, detail } = fight;
  const [known, setKnown] = useState<DetailView | null>(null);
  useEffect(() => {
    if (!view || handle === undefined) return;
    let wanted = true;
    detail(handle).then((fetched) => wanted && setKnown((previous) => share(previous, fetched)));
    return () => {
      wanted = false;
    };
  }, [view, detail, handle]);
  return known?.handle === handle ? known : null;
}

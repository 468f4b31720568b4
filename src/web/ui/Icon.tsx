import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';

/** Lucide works an icon out anew at each render, unless it is kept from it. With no label it is decoration. */
export const Icon = memo(function Icon({ of: Shape, label }: { of: LucideIcon; label?: string }): ReactNode {
  return label === undefined ? <Shape aria-hidden /> : <Shape role="img" aria-label={label} />;
});

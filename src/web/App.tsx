import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { LanguageProvider } from './ui/language.tsx';
import { Boundary, Loading, NotFound } from './ui/States.tsx';
import { Toasts } from './ui/Toasts.tsx';

type Page = ComponentType<{ id: string }>;

const modules = import.meta.glob<Record<string, Page>>('./*/*Page.tsx');

const routes = Object.entries({
  '/': 'prep/HomePage',
  '/encounters/:id': 'prep/EncounterPage',
  '/parties/:id': 'prep/PartyPage',
  '/library': 'prep/LibraryPage',
  '/lab/:id': 'lab/LabPage',
  '/join': 'phone/JoinPage',
  '/play': 'phone/PlayPage',
  '/display': 'phone/DisplayPage',
  '/fights/:id': 'table/TablePage',
}).map(([path, file]) => ({
  path,
  Page: lazy(async () => ({
    default: (await modules[`./${file}.tsx`]?.())?.[file.split('/')[1] ?? ''] ?? (NotFound as Page),
  })),
}));

export function App(): ReactNode {
  return (
    <LanguageProvider>
      <Boundary>
        <Suspense fallback={<Loading />}>
          <Switch>
            {routes.map(({ path, Page }) => (
              <Route key={path} path={path}>
                {({ id = '' }: { id?: string }) => <Page key={id} id={id} />}
              </Route>
            ))}
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </Boundary>
      <Toasts />
    </LanguageProvider>
  );
}

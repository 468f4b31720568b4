import type { Api, Services } from './api.ts';
import { fightRoutes } from './fight-routes.ts';
import { labRoutes } from './lab.ts';
import { prepRoutes } from './prep.ts';

/** The GM's routes, each file's mounted below `/api`. */
export const routes: readonly ((services: Services) => Api)[] = [fightRoutes, labRoutes, prepRoutes];

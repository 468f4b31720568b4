import { useCallback, useEffect, useRef, useState } from 'react';
import type { Catalogue } from '../../prep/view-types.ts';
import { useLanguage } from '../ui/language.tsx';
import { toast } from '../ui/Toasts.tsx';
import { api } from './api.ts';

export interface Remote<T> {
  /** The last answer. It stays in sight while the next is on its way. */
  data: T | undefined;
  /** The answer is to the question as it stands now. */
  fresh: boolean;
  error: string | undefined;
  reload(): void;
}

/** Long enough to skip the keystrokes in the middle of a word. */
const typingPause = 60;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs what a button does, and tells the user if it is refused. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(messageOf(error), { tone: 'bad' });
  }
}

/** As `attempt`, for a button that must not act twice on a double click. */
export function useAction(): (action: () => Promise<unknown>) => Promise<void> {
  const busy = useRef(false);
  return async (action) => {
    if (busy.current) return;
    busy.current = true;
    await attempt(action);
    busy.current = false;
  };
}

/** Asks the server, by POST if there is a `body`, and again whenever the question or the language changes. */
export function useRemote<T>(path: string | undefined, body?: unknown): Remote<T> {
  const { language } = useLanguage();
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ question: string; data?: T; error?: string }>();
  const json = JSON.stringify(body);
  const question = `${language} ${round} ${path} ${json}`;
  useEffect(() => {
    if (path === undefined) return;
    const stop = new AbortController();
    const { signal } = stop;
    const ask = (): void => {
      (json === undefined ? api.get<T>(path, { signal }) : api.post<T>(path, JSON.parse(json), { signal })).then(
        (data) => signal.aborted || setAnswer({ question, data }),
        (error) => signal.aborted || setAnswer((last) => ({ question, data: last?.data, error: messageOf(error) })),
      );
    };
    const timer = setTimeout(ask, json === undefined ? 0 : typingPause);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [path, json, question]);
  const reload = useCallback(() => setRound((last) => last + 1), []);
  const shown = path === undefined ? undefined : answer;
  return { data: shown?.data, error: shown?.error, fresh: shown?.question === question && !shown.error, reload };
}

export function useCatalogue(system: string | undefined): Remote<Catalogue> {
  const remote = useRemote<Catalogue>(system && `/prep/games/${system}`);
  return remote.data?.id === system ? remote : { ...remote, data: undefined };
}

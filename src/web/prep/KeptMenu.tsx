import { Copy, Download, Ellipsis, PenLine, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Kind } from '../../prep/documents.ts';
import { api, download } from '../net/api.ts';
import { attempt } from '../net/use-remote.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { Menu, MenuItem, MenuRule } from '../ui/Menu.tsx';
import { toast } from '../ui/Toasts.tsx';
import { say } from './text/common.ts';

export function pathOf(kind: Kind | 'fights', id: string): string {
  return kind === 'fights' ? `/fights/${id}` : `/prep/${kind}/${id}`;
}

interface KeptProps {
  kind: Kind | 'fights';
  id: string;
  title: string;
  onChange(): void;
}

/** What can be done with anything that the GM keeps. */
export function KeptMenu({ kind, id, title, onChange }: KeptProps): ReactNode {
  const speak = useSpeak();
  const [name, setName] = useState<string>();
  const path = pathOf(kind, id);
  const act = (action: () => Promise<unknown>): Promise<void> => attempt(() => action().then(onChange));

  async function remove(): Promise<void> {
    await api.delete(path);
    const action = { label: speak(say('undo')), run: () => act(() => api.post(`${path}/restore`)) };
    toast(speak(say('binned', { name: title })), { action });
  }

  function rename(event: FormEvent): void {
    event.preventDefault();
    void act(() => api.patch(path, { title: name }).then(() => setName(undefined)));
  }

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={speak(say('actionsFor', { name: title }))} />}>
        <MenuItem icon={PenLine} onAction={() => setName(title)}>
          {speak(say('rename'))}
        </MenuItem>
        <MenuItem icon={Copy} onAction={() => act(() => api.post(`${path}/duplicate`))}>
          {speak(say('duplicate'))}
        </MenuItem>
        <MenuItem icon={Download} onAction={() => attempt(() => download(`${path}/export`))}>
          {speak(say('export'))}
        </MenuItem>
        <MenuRule />
        <MenuItem danger icon={Trash2} onAction={() => act(remove)}>
          {speak(say('delete'))}
        </MenuItem>
      </Menu>
      {name !== undefined && (
        <Dialog title={speak(say('rename'))} onClose={() => setName(undefined)}>
          <form className="stack" onSubmit={rename}>
            <TextField
              autoFocus
              label={speak(say('itemName'))}
              maxLength={200}
              value={name}
              onFocus={(event) => event.target.select()}
              onChange={setName}
            />
            <div className="row end">
              <Button type="submit" variant="primary" disabled={name.trim() === ''}>
                {speak(say('rename'))}
              </Button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import type { Item } from './Fields.tsx';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly (Item<Id> & { content: ReactNode })[];
  /** Without it, the tabs keep their own selection. */
  value?: Id;
  onChange?(id: Id): void;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange }: TabsProps<Id>): ReactNode {
  return (
    <AriaTabs className="tabs" selectedKey={value} onSelectionChange={(id) => onChange?.(id as Id)}>
      <TabList className="tab-list" aria-label={label}>
        {tabs.map(({ id, label, icon: Icon }) => (
          <Tab key={id} id={id} className="tab">
            {Icon && <Icon aria-hidden />}
            {label}
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ id, content }) => (
        <TabPanel key={id} id={id} className="tab-panel">
          {content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}

import { lazy, Suspense, type ComponentProps, type ReactElement } from 'react';

const AllSettings = lazy(() => import('./AllSettings'));

/** Loads when it is first opened, as most visits never open it. */
export function SettingsDialog(props: ComponentProps<typeof AllSettings>): ReactElement {
  return (
    <Suspense>
      <AllSettings {...props} />
    </Suspense>
  );
}

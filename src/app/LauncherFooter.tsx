import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { profile } from '../engine/career/profile';
import { LinkButton } from '../ui/controls/Button';
import { paths } from '../ui/routes';
import { offlineCopy } from './updates';

export function LauncherFooter(): ReactElement {
  const { isStored } = useStore(offlineCopy);
  const isEmpty = useStore(profile, ({ results }) => results.length === 0);
  return (
    <footer className="flex flex-wrap items-center px-1 text-sm text-muted sm:px-5">
      <LinkButton to={paths.privacy} look="quiet" className="px-3 text-sm text-muted">
        Privacy
      </LinkButton>
      <LinkButton to={paths.licences} look="quiet" className="px-3 text-sm text-muted">
        Licences
      </LinkButton>
      {isEmpty && (
        <LinkButton to={paths.enterSecret} look="quiet" className="px-3 text-sm text-muted">
          Get my games back
        </LinkButton>
      )}
      {isStored && (
        <p className="ml-auto flex animate-fade items-center gap-1.5 px-3">
          <CircleCheck className="size-4" /> Works offline
        </p>
      )}
    </footer>
  );
}

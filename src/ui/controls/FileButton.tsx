import { useRef } from 'react';
import type { ChangeEvent, ReactElement } from 'react';
import { Button } from './Button';
import type { ButtonProps } from './Button';

export function FileButton({
  onFile,
  ...rest
}: ButtonProps & { onFile: (file: File) => void }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onFile(file);
    // Otherwise choosing the same file again would be no change.
    target.value = '';
  }

  return (
    <>
      <Button {...rest} onClick={() => chooser.current?.click()} />
      <input ref={chooser} type="file" hidden onChange={take} />
    </>
  );
}

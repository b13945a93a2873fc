import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { playSound } from '../../engine/audio/mixer';
import { TAP } from '../sounds';
import { Tooltip } from './Tooltip';

const LOOKS = {
  primary: 'button button-primary',
  plain: 'button button-plain',
  quiet: 'button button-quiet',
  danger: 'button button-danger',
} as const;

export type Look = keyof typeof LOOKS;

export interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: Look;
}

export function Button({ look = 'plain', className = '', onClick, ...rest }: ButtonProps): ReactElement {
  function click(event: MouseEvent<HTMLButtonElement>): void {
    playSound(TAP);
    onClick?.(event);
  }
  return <button type="button" className={`${LOOKS[look]} ${className}`} onClick={click} {...rest} />;
}

/** A button that is only an icon. Its label is both its tooltip and its accessible name. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { label: string }): ReactElement {
  return (
    <Tooltip text={label}>
      <Button
        look="quiet"
        aria-label={label}
        className={`size-11 shrink-0 p-0 -outline-offset-2 ${className}`}
        {...rest}
      />
    </Tooltip>
  );
}

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  /** A path from `paths`. */
  readonly to: string;
  readonly look?: Look;
  readonly children: ReactNode;
}

export function LinkButton({
  to,
  look = 'plain',
  className = '',
  children,
  ...rest
}: LinkProps): ReactElement {
  return (
    <a href={`#${to}`} className={`${LOOKS[look]} ${className}`} onClick={() => playSound(TAP)} {...rest}>
      {children}
    </a>
  );
}

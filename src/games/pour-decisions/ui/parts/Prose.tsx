import { memo } from 'react';
import type { ReactElement } from 'react';

const FIGURE = /(×[\d.]+(?: mult)?|\+[\d.]+ (?:base )?mult|\+[\d.]+ chips?|\$\d+)/;

function opOf(figure: string): string {
  if (figure.startsWith('×')) return 'times';
  if (figure.startsWith('$')) return 'money';
  return figure.endsWith('mult') ? 'mult' : 'chips';
}

/** A card's text, with its figures in the colours that the tally gives them. */
export const Prose = memo(function Prose({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split(FIGURE).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <b key={index} data-op={opOf(part)} className="whitespace-nowrap">
            {part}
          </b>
        ),
      )}
    </>
  );
});

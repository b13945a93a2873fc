import { memo } from 'react';
import type { ReactElement } from 'react';
import css from '../styles/index.module.css';

/** The colour of each kind of gain. */
export const OP_CLASSES = { chips: css.opChips, mult: css.opMult, times: css.opTimes, money: css.opMoney };

const FIGURE = /(×[\d.]+(?: mult)?|\+[\d.]+ (?:base )?mult|\+[\d.]+ chips?|\$\d+)/;

function opOf(figure: string): keyof typeof OP_CLASSES {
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
          <b key={index} className={`whitespace-nowrap ${OP_CLASSES[opOf(part)]}`}>
            {part}
          </b>
        ),
      )}
    </>
  );
});

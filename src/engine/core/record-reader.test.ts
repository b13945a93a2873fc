import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { decodeText } from '../storage/decode-text';
import { InputError } from './errors';
import { recordText, replay } from './record';
import { parseRecordFile, readRecord } from './record-reader';

const { rules } = turnClock;
const timeline = startTimeline(rules, {}, 'café “seed”');
timeline.play(0, { add: 2 }, 40);
timeline.play(1, { add: 3 }, 60);
const record = recordFor(timeline);
const indented = JSON.stringify(record, null, '\t');

function open(text) {
  const read = readRecord(rules, parseRecordFile(text));
  replay(rules, read);
  return read;
}

const changed = (change) => recordText({ ...record, ...change });

describe('a save opens the same', () => {
  it.each([
    ['as exported', recordText(record)],
    ['with a BOM', `\uFEFF${indented}`],
    ['with CRLF and blank lines', `\r\n${indented.replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['with its keys reordered', JSON.stringify(Object.fromEntries(Object.entries(record).reverse()))],
    ['as UTF-16LE', Buffer.from(`\uFEFF${indented}`, 'utf16le')],
    ['as UTF-16BE with no mark', Buffer.from(indented, 'utf16le').swap16()],
    ['as Windows-1252', Buffer.from(indented.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  ])('%s', async (_name, bytes) => {
    expect(open(await decodeText(Buffer.from(bytes)))).toEqual(record);
  });
});

it('keeps a time that was respelled in another zone', () => {
  const { createdAt } = open(changed({ createdAt: '2026-01-01 05:30:00+0530' }));
  expect(createdAt).toBe('2026-01-01T00:00:00.000Z');
});

describe('a bad file is refused by its cause', () => {
  it.each([
    ['is empty', ' \n'],
    ['not a JSON file', '1. e4 e5'],
    ['not a Pentacade save', '{"name":"something else"}'],
    ['not a Pentacade save', 'null'],
    ['cut short', indented.slice(0, 120)],
    ['newer Pentacade (format 2', JSON.stringify({ format: record.format, formatVersion: 2 })],
    ['newer Pentacade (turn-clock rules 9', changed({ rulesVersion: 9, state: 'of another shape' })],
    ['another game: "stacks"', changed({ game: 'stacks' })],
    ['does not match its hash', changed({ state: { ...record.state, total: 20 } })],
    ['its position is not valid (total', changed({ state: { ...record.state, total: 'many' } })],
    ['move 2 is not valid', changed({ moves: [record.moves[0], { seat: 1, move: { add: 7 } }] })],
    ['move 2 is refused. It is not your turn', changed({ moves: [record.moves[0], record.moves[0]] })],
    ['do not lead to its saved position', changed({ moves: record.moves.slice(0, 1) })],
    ['players do not fit', changed({ players: [] })],
    ['Longer than 64', changed({ seed: 'x'.repeat(65) })],
  ])('%s', (cause, bytes) => {
    expect(() => open(bytes)).toThrow(cause);
  });

  it('whichever field holds whatever value', () => {
    const failureOf = (bytes) => {
      try {
        open(bytes);
        return new InputError('The change was harmless');
      } catch (error) {
        return error;
      }
    };
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(record)), fc.jsonValue(), (key, value) => {
        expect(failureOf(changed({ [key]: value }))).toBeInstanceOf(InputError);
      }),
      { numRuns: 1000 },
    );
  });
});

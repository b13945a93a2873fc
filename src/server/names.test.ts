import { expect, it } from 'vitest';
import { distinctName, readName } from './names';

it.each([
  'Ada',
  'Mona',
  'Regina',
  'Scunthorpe',
  'Cassandra',
  'Nazir',
  ...`Anushka Harshit Fukuda Analía Dickson Cummings Cumming Hancock Dikshit Kshitij Yamashita Shitij Fukumoto
    Cockburn Babcock Sexton Titus Assunta Hassan Bitchell Fagan Nigar Niger Pornthip Supaporn Rapee Penistone
    Kuntz Dick Fanny Kike Semen Nazi Dyke Vagin Analisa Phuc Phuoc Bich Cumali Wankhede Lipschitz`.split(
    /\s+/,
  ),
  'Dick Van Dyke',
  'Chu J',
  'Guest 455',
  'José María',
  'Пётр',
  '小明',
  'さくら',
  '민준',
  'فاطمة',
  'می\u200cنا',
  'विशाल',
  'שרה',
  '👩\u200d🚀',
  "O'Brien & <Co>",
])('accepts %s as it is', (name) => {
  expect(readName(name)).toBe(name);
});

it.each([
  'FUCK',
  'ｆｕｃｋ you',
  'f.u.c.k',
  'sh1t',
  'Big Fucker',
  'shit99',
  'b!tch',
  'nigger',
  'fu\u200bck',
  'Cabrón',
  'ХУЙ',
  'с у к а',
  '傻逼123',
  '씨발놈',
  'شرموطة',
  'चूतिया',
])('turns down %s', (name) => {
  expect(() => readName(name)).toThrow('choose another');
});

it('tidies spacing, and drops what would disturb the text around a name', () => {
  expect(readName('  Jose\u0301 \t\n de\u202e\u0000 Sa ')).toBe('José de Sa');
  expect(readName(`x${'\u0334'.repeat(40)}`)).toHaveLength(4);
});

it('says what is wrong with an empty, long or advertising name', () => {
  expect(() => readName('\u3164\u200b ')).toThrow('at least one letter');
  expect(readName('𠮷'.repeat(24))).toHaveLength(48);
  expect(() => readName('a'.repeat(25))).toThrow('at most 24');
  expect(() => readName('visit example.com')).toThrow('web address');
});

it('numbers a name that is taken, within the limit', () => {
  expect(distinctName('ada', ['Ada', 'Ada 2'])).toBe('ada 3');
  expect(distinctName('a'.repeat(24), ['a'.repeat(24)])).toBe(`${'a'.repeat(22)} 2`);
});

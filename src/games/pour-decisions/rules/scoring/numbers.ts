import { groupDigits } from '../../../../engine/core/text';

/** In full up to a million, then by thousands (4.56M, 7.89B), and from 1e11 with an exponent. */
export function formatNumber(value: number): string {
  if (value < 1e6) {
    const [whole = '0', fraction] = String(Math.round(value * 100) / 100).split('.');
    return groupDigits(Number(whole)) + (fraction && value < 1000 ? `.${fraction}` : '');
  }
  // Cut and not rounded, so that a score just short of a target never reads as more than it.
  const [mantissa = '', power = ''] = value.toExponential(12).split('e+');
  const exponent = Number(power);
  if (exponent >= 11) return `${mantissa.slice(0, 4)}e${exponent}`;
  const digits = mantissa.replace('.', '').slice(0, 3);
  const point = (exponent % 3) + 1;
  const figure = point === 3 ? digits : `${digits.slice(0, point)}.${digits.slice(point)}`;
  return figure + (exponent < 9 ? 'M' : 'B');
}

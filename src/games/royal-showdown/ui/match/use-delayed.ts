import { useEffect, useState } from 'react';
import { useReducedMotion } from '../../../../ui/media';

/** Follows a value after a pause, to let a move be seen before what it brings about. */
export function useDelayed<Value>(value: Value, ms: number): Value {
  const [delayed, setDelayed] = useState(value);
  const isInstant = useReducedMotion();
  useEffect(() => {
    const timer = setTimeout(() => setDelayed(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return isInstant ? value : delayed;
}

import { useFrame, useThree } from '@react-three/fiber';
import type { ReactElement } from 'react';
import { memo, useEffect, useState } from 'react';
import { Stage } from '../../../engine/stage/Stage';
import type { Field } from './field';
import { SandQuad } from './sand-quad';

interface Props {
  readonly field: Field;
  /** Called with true at each frame, so that what is laid over the sand can wait for it. */
  readonly onDrawn?: (isDrawn: boolean) => void;
}

function Sand({ field, onDrawn }: Props): ReactElement {
  const [quad] = useState(() => new SandQuad(field));
  const invalidate = useThree((three) => three.invalidate);

  useEffect(() => {
    invalidate();
    const stop = field.painted.on(() => invalidate());
    return () => {
      stop();
      quad.release();
    };
  }, [field, quad, invalidate]);

  useFrame(({ gl }) => {
    quad.refresh(gl);
    onDrawn?.(true);
  });

  return <primitive object={quad} />;
}

export const SandStage = memo(function SandStage(props: Props): ReactElement {
  return (
    <Stage flat>
      <Sand {...props} />
    </Stage>
  );
});

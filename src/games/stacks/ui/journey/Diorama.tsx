import { useThree } from '@react-three/fiber';
import { RotateCw } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { counted } from '../../../../engine/core/text';
import { trackPointer } from '../../../../engine/input/pointer';
import { disposeTree } from '../../../../engine/stage/dispose';
import { Stage } from '../../../../engine/stage/Stage';
import { IconButton } from '../../../../ui/controls/Button';
import { DIORAMAS } from '../../scene/dioramas';
import { DioramaMeshes } from '../../scene/dioramas/meshes';
import { describeLanterns, lanternsLitBy } from './lantern-stars';
import { DIORAMA_PIECES, piecesBuiltBy, tilesToNextPiece } from './pieces';

const RADIANS_PER_PIXEL = 0.012;

function Scene({ meshes }: { meshes: DioramaMeshes }): ReactElement {
  const size = useThree((state) => state.size);
  const invalidate = useThree((state) => state.invalidate);
  const setStage = useThree((state) => state.set);
  useEffect(() => {
    setStage({ camera: meshes.cameraFor(size) });
    invalidate();
    return meshes.clock.frames.on(() => invalidate());
  }, [meshes, size, setStage, invalidate]);
  useEffect(() => () => disposeTree(meshes), [meshes]);
  return <primitive object={meshes} />;
}

function captionOf(world: number, tiles: number, before: number): string {
  const { pieces } = itemAt(DIORAMAS, world);
  const built = Math.floor(piecesBuiltBy(tiles));
  if (built > before)
    return `You built ${pieces
      .slice(before, built)
      .map(([name]) => name)
      .join(' and ')}!`;
  const next = pieces[built];
  return next
    ? `${built} of ${DIORAMA_PIECES} built. Burst ${counted(tilesToNextPiece(tiles), 'tile')} for ${next[0]}.`
    : 'Finished! Drag it to look round.';
}

interface Props {
  readonly world: number;
  readonly tiles: number;
  /** The pieces built since there were this many drop into place. */
  readonly tilesBefore?: number;
  /** Those earned in this world, which light its lanterns. */
  readonly stars: number;
  readonly canTurnByKeys?: boolean;
}

/** What a world's burst tiles have built, with the outline of the next piece. A drag turns it. */
export function Diorama({ world, tiles, tilesBefore = tiles, stars, canTurnByKeys }: Props): ReactElement {
  const lit = lanternsLitBy(stars);
  const meshes = useMemo(() => new DioramaMeshes(itemAt(DIORAMAS, world), lit), [world, lit]);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const built = Math.floor(piecesBuiltBy(tiles));
  const before = Math.floor(piecesBuiltBy(tilesBefore));

  useEffect(() => {
    meshes.show(before, built);
    return () => meshes.clock.skip();
  }, [meshes, before, built]);

  useEffect(() => {
    if (!element) return undefined;
    let startAngle = 0;
    return trackPointer(element, {
      press: () => (startAngle = meshes.angle),
      move: ({ x, start }) => meshes.turnTo(startAngle + (x - start.x) * RADIANS_PER_PIXEL),
    });
  }, [element, meshes]);

  return (
    <figure className="relative flex h-full flex-col">
      <div ref={setElement} className="relative min-h-0 grow cursor-grab touch-pan-y">
        <Stage flat orthographic>
          <Scene meshes={meshes} />
        </Stage>
      </div>
      {canTurnByKeys && (
        <IconButton
          label="Turn the diorama"
          className="absolute top-0 right-0"
          onClick={() => void meshes.turnBy(Math.PI / 3)}
        >
          <RotateCw />
        </IconButton>
      )}
      <figcaption className="text-center text-xs text-muted sm:text-sm lg:text-base short:text-xs">
        <p className={built > before ? 'text-sm font-extrabold text-accent lg:text-base' : ''}>
          {captionOf(world, tiles, before)}
        </p>
        <p>{describeLanterns(stars)}</p>
      </figcaption>
    </figure>
  );
}

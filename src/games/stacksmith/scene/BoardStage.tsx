import { useFrame, useThree } from '@react-three/fiber';
import { memo, useEffect, useLayoutEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { OrthographicCamera, Vector3 } from 'three';
import { fitOrthographic } from '../../../engine/stage/camera';
import { disposeTree } from '../../../engine/stage/dispose';
import { Stage } from '../../../engine/stage/Stage';
import { HEIGHT, WIDTH } from '../rules/board';
import { BoardScene, looksSame } from './board-scene';
import type { Feed } from './feed';

/** Rows drawn above the rim, where a long piece pokes out as it turns. */
export const HEADROOM = 2;
const CORNERS = [new Vector3(0, 0, 0), new Vector3(WIDTH, HEIGHT + HEADROOM, 0)];
const CAMERA = { position: [0, 0, 100], near: 1, far: 200, manual: true } as const;

function Board({ feed }: { feed: Feed }): ReactElement {
  const [scene] = useState(() => new BoardScene());
  const { camera, size, invalidate } = useThree();

  useLayoutEffect(() => {
    if (camera instanceof OrthographicCamera) fitOrthographic(camera, CORNERS, size);
    invalidate();
  }, [camera, size, invalidate]);

  useEffect(() => {
    const stops = [
      feed.store.subscribe(({ board }, before) => {
        if (board && !(before.board && looksSame(board, before.board))) invalidate();
      }),
      feed.events.on((event) => scene.perform(event, feed.store.getState().table)),
      () => disposeTree(scene),
    ];
    return () => stops.forEach((stop) => stop());
  }, [feed, scene, invalidate]);

  useFrame(() => {
    const { board } = feed.store.getState();
    if (board && scene.draw(board, performance.now())) invalidate();
  });

  return <primitive object={scene} />;
}

export const BoardStage = memo(function BoardStage({ feed }: { feed: Feed }): ReactElement {
  return (
    <Stage orthographic flat camera={CAMERA}>
      <Board feed={feed} />
    </Stage>
  );
});

import { OrbitControls } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import type { ThreeEvent } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { Vector3 } from 'three';
import { itemAt } from '../../../engine/core/arrays';
import { toScreen } from '../../../engine/stage/camera';
import type { PlaceId } from '../rules/schemas';
import { dropsFor } from './signs';
import { LIMITS } from './viewpoint';
import type { Viewpoint } from './viewpoint';
import type { Village } from './village';

/** A press that moves further than this turns the village, and picks nothing. */
const TAP_PIXELS = 6;

export interface SceneProps {
  readonly village: Village;
  readonly viewpoint: Viewpoint;
  readonly places: readonly PlaceId[];
  /** Takes drags, pinches and the wheel. Its descendants with `data-place` are kept over their places. */
  readonly surface: HTMLElement;
  /** The element that the island is framed in. */
  readonly opening: HTMLElement;
  /** On a page that scrolls, the wheel and upright swipes are left to the page. */
  readonly sharesScrolling?: boolean;
  readonly onHover: (place: PlaceId | null) => void;
  readonly onPick: (place: PlaceId) => void;
}

function useFraming({ viewpoint, surface, opening }: SceneProps): void {
  const size = useThree((state) => state.size);
  useEffect(() => {
    function fit(): void {
      const outer = surface.getBoundingClientRect();
      const { x, y, width, height } = opening.getBoundingClientRect();
      if (width > 0 && height > 0) viewpoint.fit(size, { x: x - outer.x, y: y - outer.y, width, height });
    }
    const observer = new ResizeObserver(fit);
    observer.observe(opening);
    fit();
    return () => observer.disconnect();
  }, [viewpoint, surface, opening, size]);
}

function useFrames({ village, viewpoint, surface, places }: SceneProps): void {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => village.clock.frames.on(() => invalidate()), [village, invalidate]);
  useEffect(() => viewpoint.clock.frames.on(() => invalidate()), [viewpoint, invalidate]);
  useEffect(() => invalidate(), [places, invalidate]);
  useEffect(() => () => village.release(), [village]);

  // Measuring the signs costs a layout, so it is done only when they or the camera have changed.
  const placed = useRef({ places, pose: '' });
  useFrame(({ camera, size }, seconds) => {
    if (village.advance(seconds)) invalidate();
    camera.updateMatrixWorld();
    const pose = [camera.matrixWorld.elements, camera.projectionMatrix.elements].join();
    if (placed.current.places === places && placed.current.pose === pose) return;
    placed.current = { places, pose };

    const { layout } = village;
    const towardsViewer = camera.getWorldDirection(new Vector3()).setY(0).negate().normalize();
    const signs = places.map((place) => {
      const foot = layout.centreOf(place).addScaledVector(towardsViewer, layout.radiusOf(place) * 0.95);
      const element = surface.querySelector<HTMLElement>(`[data-place="${place}"]`);
      const board = element?.querySelector<HTMLElement>('[data-sign-board]');
      return {
        ...toScreen(foot, camera, size),
        width: board?.offsetWidth ?? 0,
        height: board?.offsetHeight ?? 0,
        element,
      };
    });
    for (const [index, drop] of dropsFor(signs).entries()) {
      const { x, y, element } = itemAt(signs, index);
      element?.style.setProperty('translate', `${Math.round(x)}px ${Math.round(y + drop)}px`);
      element?.style.setProperty('visibility', 'visible');
    }
  });
}

/** The village inside a `Stage`, with the controls that turn it and the shapes that pick its places. */
export function VillageScene(props: SceneProps): ReactElement {
  const { village, viewpoint, places, surface, sharesScrolling, onHover, onPick } = props;
  useFraming(props);
  useFrames(props);

  function pick(event: ThreeEvent<MouseEvent>, place: PlaceId): void {
    event.stopPropagation();
    if (event.delta <= TAP_PIXELS) onPick(place);
  }

  function hover(event: ThreeEvent<PointerEvent>, place: PlaceId): void {
    event.stopPropagation();
    if (event.pointerType !== 'touch' && event.buttons === 0) onHover(place);
  }

  return (
    <>
      <primitive object={village} />
      <OrbitControls
        {...LIMITS}
        ref={(controls) => {
          if (controls) controls.target = viewpoint.target;
        }}
        domElement={surface}
        enableDamping={false}
        enableZoom={!sharesScrolling}
        screenSpacePanning={false}
        zoomToCursor
        rotateSpeed={0.6}
        onChange={() => viewpoint.tether()}
      />
      {places.map((place) => {
        const radius = village.layout.radiusOf(place);
        return (
          <mesh
            key={place}
            visible={false}
            position={village.layout.centreOf(place).setY(radius * 0.5)}
            onClick={(event) => pick(event, place)}
            onPointerOver={(event) => hover(event, place)}
            onPointerOut={() => onHover(null)}
          >
            <cylinderGeometry args={[radius * 0.8, radius, radius, 8]} />
          </mesh>
        );
      })}
    </>
  );
}

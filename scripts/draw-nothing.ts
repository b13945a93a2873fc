/**
 * A script for a page whose pictures nobody looks at. Every WebGL call is still made, but each draws no vertices,
 * as filling pixels in software would hold a scene to a few frames a second.
 */
export const DRAW_NOTHING = `{
  const countAt = { drawArrays: 2, drawArraysInstanced: 2, drawElements: 1, drawElementsInstanced: 1 };
  for (const [name, index] of Object.entries(countAt)) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      return draw.apply(this, args.with(index, 0));
    };
  }
}`;

import type { CDPSession } from '@playwright/test';

interface HeapSnapshot {
  readonly snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node's fields in turn, the first of which is its type. */
  readonly nodes: number[];
}

async function snapshotOf(session: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join('')) as HeapSnapshot;
}

/** Bytes still reachable. Code is counted apart, as it grows for as long as V8 finds functions to optimise. */
export async function heapOf(session: CDPSession): Promise<{ code: number; data: number }> {
  const { snapshot, nodes } = await snapshotOf(session);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [codeType, sizeField] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  const heap = { code: 0, data: 0 };
  for (let start = 0; start < nodes.length; start += fields.length) {
    heap[nodes[start] === codeType ? 'code' : 'data'] += nodes[start + sizeField] ?? 0;
  }
  return heap;
}

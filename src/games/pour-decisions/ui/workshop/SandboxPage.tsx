import { difference, once } from 'es-toolkit';
import { Dices, Pause, Play, Puzzle as PuzzleIcon, StepForward, Trash2, Undo2, Vibrate } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { playSound } from '../../../../engine/audio/mixer';
import { useActions } from '../../../../engine/input/use-actions';
import { newSeed } from '../../../../engine/match/new-record';
import { Button, type ButtonProps } from '../../../../ui/controls/Button';
import { toast } from '../../../../ui/feedback/notify';
import { PageBar } from '../../../../ui/play/home/PageBar';
import '../../art/display-font-rest';
import { Study } from '../../art/Study';
import { discover } from '../../progress';
import { MATERIALS, SUBSTANCES } from '../../rules/content/materials';
import { REACTIONS, type ReactionId } from '../../rules/content/reactions';
import { editions } from '../../rules/editions';
import { sampleOf } from '../../rules/sample';
import { reactionSound } from '../../scene/sounds';
import { BRUSH_RADII, Editor } from '../../workshop/editor';
import { EMPTY_LAYOUT, settled } from '../../workshop/sandbox';
import { sandboxActions } from '../actions';
import { Mark } from '../parts/Mark';
import css from '../styles/index.module.css';
import { Palette } from './Palette';
import { PuzzleDialog } from './PuzzleDialog';
import { SandboxBeaker } from './SandboxBeaker';
import { FIRST_MATERIALS } from './use-materials';
import own from './workshop.module.css';

/** Sounds a reaction's first appearance, and adds it and what it makes to the codex. */
function celebrate(id: ReactionId): void {
  const { name, makes, leaves, dregs } = REACTIONS[id];
  const products = SUBSTANCES.filter((material) => [makes, leaves, dregs].includes(material));
  const fresh = discover([`reaction:${id}`, ...products.map((material) => `material:${material}`)]);
  const gained = difference(products, FIRST_MATERIALS).filter((each) => fresh.includes(`material:${each}`));
  playSound(reactionSound(id));
  if (gained.length > 0)
    toast(
      `${name}! You can now paint ${gained.map((each) => MATERIALS[each].name.toLowerCase()).join(' and ')}.`,
    );
}

/** It outlives the page, so that a maker who comes back from trying a puzzle finds it paused, with its undo steps. */
const sharedEditor = once(() => new Editor());

function ToolButton({
  caption,
  label = caption,
  children,
  ...rest
}: ButtonProps & { caption: string; label?: string }): ReactElement {
  return (
    <Button aria-label={label} className={own.toolButton} {...rest}>
      {children}
      {caption}
    </Button>
  );
}

function Toolbar({ editor }: { editor: Editor }): ReactElement {
  const { store } = editor;
  const { isPaused, radius, undoable } = useStore(store);
  const size = BRUSH_RADII.findIndex((each) => each === radius);
  const actions = {
    pause: (): void => store.setState({ isPaused: !isPaused }),
    brush: (): void => store.setState({ radius: BRUSH_RADII[size + 1] ?? BRUSH_RADII[0] }),
    undo: (): void => editor.undo(),
    step: (): void => {
      store.setState({ isPaused: true });
      editor.step();
    },
  };
  useActions(sandboxActions, actions);
  const deal = (): void =>
    editor.replace({ grid: sampleOf(editions.newest, 'beaker', newSeed()), spouts: [] });

  return (
    <div role="toolbar" aria-label="Sandbox" data-rapid className={own.toolbar}>
      <ToolButton
        caption="Brush"
        label={`Brush size ${size + 1} of ${BRUSH_RADII.length}`}
        onClick={actions.brush}
      >
        <i className={own.dot} style={{ scale: (size + 1) / BRUSH_RADII.length }} />
      </ToolButton>
      <ToolButton
        look={isPaused ? 'primary' : 'plain'}
        caption={isPaused ? 'Play' : 'Pause'}
        onClick={actions.pause}
      >
        {isPaused ? <Play /> : <Pause />}
      </ToolButton>
      <ToolButton caption="Step" onClick={actions.step}>
        <StepForward />
      </ToolButton>
      <ToolButton caption="Undo" aria-disabled={undoable === 0} onClick={actions.undo}>
        <Undo2 />
      </ToolButton>
      <ToolButton caption="Shake" onClick={() => editor.shake()}>
        <Vibrate />
      </ToolButton>
      <ToolButton caption="Deal" label="Deal a beaker" onClick={deal}>
        <Dices />
      </ToolButton>
      <ToolButton caption="Empty" label="Empty the beaker" onClick={() => editor.replace(EMPTY_LAYOUT)}>
        <Trash2 />
      </ToolButton>
    </div>
  );
}

function Seen({ editor }: { editor: Editor }): ReactElement {
  const reactions = useStore(editor.store, (state) => state.reactions);
  return (
    <ul aria-label="Reactions seen" className={own.seen}>
      {reactions.map((id) => (
        <li key={id}>
          <Mark id={id} /> <span aria-hidden>{REACTIONS[id].name}</span>
        </li>
      ))}
    </ul>
  );
}

export default function SandboxPage(): ReactElement {
  const editor = sharedEditor();
  const [draft, setDraft] = useState<string | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    editor.run(stop.signal);
    stop.signal.addEventListener('abort', editor.reacted.on(celebrate));
    return () => stop.abort();
  }, [editor]);

  function showDraft(grid: string | null): void {
    editor.store.setState({ isPaused: grid !== null });
    setDraft(grid);
  }

  return (
    <div className={`${css.laboratory} safe-area relative flex h-dvh flex-col overflow-clip`}>
      <Study />
      <PageBar title="Sandbox">
        <Button
          look="primary"
          className="px-3 text-sm"
          onClick={() => showDraft(settled(editor.layout.grid))}
        >
          <PuzzleIcon /> Make a puzzle
        </Button>
      </PageBar>
      <main className={own.sandbox}>
        <SandboxBeaker editor={editor} />
        <Seen editor={editor} />
        <Toolbar editor={editor} />
        <Palette editor={editor} />
      </main>
      {draft && <PuzzleDialog grid={draft} onClose={() => showDraft(null)} />}
    </div>
  );
}

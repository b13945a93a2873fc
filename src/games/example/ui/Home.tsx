import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { PlayButtons, useFrontPage } from '../../../ui/play/home/front-page';
import { HomeBar } from '../../../ui/play/home/HomeBar';
import { useEditionOf } from '../../../ui/play/use-play';
import { editions } from '../rules/editions';

export function Help(): ReactElement {
  const { target } = useEditionOf(editions).tuning;
  return (
    <p>
      Roll as often as you like, and then bank the total. A 1 ends your turn with nothing. The first to bank{' '}
      {target} wins.
    </p>
  );
}

export function Home(): ReactElement {
  const page = useFrontPage();
  return (
    <>
      <HomeBar />
      <main className="mx-auto flex max-w-sm flex-col gap-4 p-4">
        <h1 className="text-center font-display text-5xl">Pig</h1>
        <Help />
        <PlayButtons page={page} icon={<Dices />} label="Play" className="text-lg" />
      </main>
    </>
  );
}

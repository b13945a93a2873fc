import { useState } from 'react';
import type { ReactElement } from 'react';
import { note } from '../../engine/career/telemetry';
import type { Match } from '../../engine/match/match';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { Dialog } from '../controls/Dialog';
import { TextField } from '../controls/TextField';
import { toast } from '../feedback/notify';
import { useGame } from '../play/definition';

const MAX_ANSWER_LENGTH = 300;
const LOSS = 'How did you lose?';

export default function Questions({ match, onClose }: { match: Match; onClose: () => void }): ReactElement {
  const { rules, career } = useGame();
  const [answers, setAnswers] = useState({ cause: '', loss: '', best: '', unclear: '' });
  const causes = Object.entries(career.telemetry?.causes ?? {}).map(([value, label]) => ({ value, label }));
  const hasLost = match.snapshot().standing.result?.shares?.[match.seats[0] ?? 0] !== 1;

  const field = (name: keyof typeof answers, label: string): ReactElement => (
    <TextField
      label={label}
      maxLength={MAX_ANSWER_LENGTH}
      value={answers[name]}
      onChange={(text) => setAnswers({ ...answers, [name]: text })}
    />
  );

  function send(): void {
    note(rules.id, match.info.id, { type: 'answers', ...answers });
    toast('Thank you. Your answers are with your telemetry.');
    onClose();
  }

  const lossQuestion =
    causes.length > 0 ? (
      <Choice
        label={LOSS}
        value={answers.cause}
        options={causes}
        onChange={(cause) => setAnswers({ ...answers, cause })}
      />
    ) : (
      field('loss', LOSS)
    );
  const footer = (
    <Button look="primary" onClick={send}>
      Send
    </Button>
  );
  return (
    <Dialog title="Three questions" width="medium" footer={footer} onClose={onClose}>
      <div className="flex flex-col gap-3">
        {hasLost && lossQuestion}
        {field('best', 'What was the most satisfying moment?')}
        {field('unclear', 'What was unclear?')}
      </div>
    </Dialog>
  );
}

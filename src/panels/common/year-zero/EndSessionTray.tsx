import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { Toggle } from '../../../ui/controls/Button';
import { flipped } from '../../../ui/controls/form';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import type { CareerParts } from '../career/career-parts';
import { EndingTray } from '../career/EndingTray';

interface EndSessionProps<C> {
  parts: CareerParts;
  questions: readonly string[];
  command: (answers: string[]) => C;
  children?: ReactNode;
}

export function EndSessionTray<C extends Command = never>({
  parts,
  questions,
  command,
  children,
}: EndSessionProps<NoInfer<C>>): ReactNode {
  const [answers, setAnswers] = useState(questions.slice(0, 1));
  return (
    <EndingTray<Command> parts={parts} title="End of session" command={command(answers)} action="End it">
      <Hint>Each of these is worth 1 XP.</Hint>
      <Wrap>
        {questions.map((question) => (
          <Toggle
            key={question}
            on={answers.includes(question)}
            onChange={() => setAnswers(flipped(answers, question))}
          >
            {question}
          </Toggle>
        ))}
      </Wrap>
      {children}
    </EndingTray>
  );
}

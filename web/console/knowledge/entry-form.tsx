import { type ButtonProps, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.js';
import { path } from '../api/request.js';
import type { Entry } from '../api/types.js';
import { useCommonWords } from '../language/common.js';
import { DialogButton } from '../parts/actions.js';
import { type Fields, linesOf } from '../parts/fields.js';
import { MomentInput, toMoment } from '../parts/moment-input.js';
import { useSession } from '../shell/session.js';
import { useKnowledgeWords } from './wording.js';

export function QuestionAndAnswer({ question, answer }: Partial<Entry>): ReactNode {
  const words = useKnowledgeWords();
  return (
    <>
      <TextInput name="question" label={words.question} defaultValue={question} required />
      <Textarea name="answer" label={words.answer} defaultValue={answer} autosize minRows={4} maxRows={14} required />
    </>
  );
}

export function Wordings({ wordings = [], label }: { wordings?: string[]; label?: string }): ReactNode {
  const words = useKnowledgeWords();
  return (
    <Textarea
      name="wordings"
      label={label ?? words.wordings}
      description={words.oneALine}
      defaultValue={wordings.join('\n')}
      autosize
      minRows={3}
      maxRows={10}
    />
  );
}

function EntryFields({ similar, skus = [], categories = [], from, until, ...entry }: Partial<Entry>): ReactNode {
  const words = useKnowledgeWords();
  return (
    <>
      <QuestionAndAnswer {...entry} />
      <Wordings wordings={similar} />
      <details open={Boolean(skus.length || categories.length || from || until)}>
        <summary>{words.scope}</summary>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" mt="xs">
          <Textarea name="skus" label={words.skus} defaultValue={skus.join('\n')} />
          <Textarea name="categories" label={words.categories} defaultValue={categories.join('\n')} />
          <MomentInput name="from" label={words.from} at={from} />
          <MomentInput name="until" label={words.until} at={until} />
        </SimpleGrid>
      </details>
    </>
  );
}

const toDraft = ({ question, answer, wordings, skus, categories, from, until }: Fields) => ({
  question,
  answer,
  similar: linesOf(wordings),
  skus: linesOf(skus),
  categories: linesOf(categories),
  from: toMoment(from),
  until: toMoment(until),
});

export function AddEntry({
  label,
  question,
  button,
}: {
  label: string;
  question?: string;
  button?: ButtonProps;
}): ReactNode {
  const { save, saved } = useCommonWords();
  const { send } = useApi();
  if (!useSession().isAtLeast('admin')) return null;
  return (
    <DialogButton
      wide
      label={label}
      confirm={save}
      done={saved}
      button={button}
      action={(fields) => send('POST', '/knowledge/entries', toDraft(fields))}
    >
      <EntryFields question={question} />
    </DialogButton>
  );
}

/** An entry from a file takes only further wordings. */
export function EditEntry({ entry }: { entry: Entry }): ReactNode {
  const words = useKnowledgeWords();
  const { edit, save, saved } = useCommonWords();
  const { send } = useApi();
  const route = path`/knowledge/entries/${entry.id}`;
  const saving = { wide: true, confirm: save, done: saved };
  return (
    <>
      {entry.editable && (
        <DialogButton {...saving} label={edit} action={(fields) => send('PUT', route, toDraft(fields))}>
          <EntryFields {...entry} />
        </DialogButton>
      )}
      {(!entry.editable || entry.added.length > 0) && (
        <DialogButton
          {...saving}
          label={words.addWordings}
          title={entry.question}
          hint={entry.editable ? undefined : words.editInFile(entry.source)}
          action={({ wordings }) => send('POST', `${route}/wordings`, { wordings: linesOf(wordings), replace: true })}
        >
          <Wordings wordings={entry.added} label={words.addedWordings} />
        </DialogButton>
      )}
    </>
  );
}

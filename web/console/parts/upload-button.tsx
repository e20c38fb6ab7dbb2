import { TextInput } from '@mantine/core';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useApi } from '../api/hooks.js';
import type { Query } from '../api/request.js';
import { useCommonWords } from '../language/common.js';
import { DialogButton } from './actions.js';
import type { Fields } from './fields.js';

interface UploadProps {
  route: string;
  /** What the fields in `children` add to the request. */
  query(fields: Fields): Query;
  children: ReactNode;
}

export function UploadButton({ route, query, children }: UploadProps): ReactNode {
  const words = useCommonWords();
  const { send } = useApi();
  const input = useRef<HTMLInputElement>(null);
  function upload(fields: Fields): Promise<unknown> {
    const file = input.current?.files?.[0];
    return send('POST', route, file, { ...query(fields), name: file?.name });
  }
  return (
    <DialogButton
      label={words.upload}
      done={words.uploaded}
      button={{ variant: 'filled', leftSection: <Upload /> }}
      action={upload}
    >
      <TextInput ref={input} type="file" label={words.file} required />
      {children}
    </DialogButton>
  );
}

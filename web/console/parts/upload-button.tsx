import { FileInput } from '@mantine/core';
import { Paperclip, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
  const [file, setFile] = useState<File | null>(null);
  async function upload(fields: Fields): Promise<void> {
    if (!file) throw new Error(words.chooseFile);
    await send('POST', route, file, { ...query(fields), name: file.name });
    setFile(null);
  }
  return (
    <DialogButton
      label={words.upload}
      done={words.uploaded}
      button={{ variant: 'filled', leftSection: <Upload /> }}
      action={upload}
    >
      <FileInput
        label={words.file}
        placeholder={words.chooseFile}
        leftSection={<Paperclip />}
        value={file}
        onChange={setFile}
        required
      />
      {children}
    </DialogButton>
  );
}

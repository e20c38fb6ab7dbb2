import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Photo } from './chat';
import { Icon } from './icon';
import { shrinkPhoto, toDataUrl } from './photos';
import type { Wording } from './wording';

interface ComposerProps {
  words: Wording;
  longest: number;
  input: RefObject<HTMLTextAreaElement | null>;
  onSend(text: string, photos: Photo[]): void;
}

const MOST_PHOTOS = 4;
/** Safari ends the composition before the Enter that confirms it, and marks that key only by this code. */
const INPUT_METHOD_KEY = 229;

export function Composer({ words, longest, input, onSend }: ComposerProps): VNode {
  const [text, setText] = useState('');
  const [photos, setPhotos] = useState<Photo[]>([]);
  const [photoProblem, setPhotoProblem] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const tooLong = text.trim().length > longest;
  const ready = !tooLong && (text.trim() !== '' || photos.length > 0);

  useLayoutEffect(() => {
    const area = input.current;
    if (!area) return;
    area.style.height = '';
    if (text) area.style.height = `${area.scrollHeight}px`;
  }, [text, input]);

  function submit(event: Event): void {
    event.preventDefault();
    if (!ready) return;
    onSend(text.trim(), photos);
    setText('');
    setPhotos([]);
    setPhotoProblem('');
  }

  async function addPhotos(files: File[]): Promise<void> {
    const room = MOST_PHOTOS - photos.length;
    setPhotoProblem(files.length > room ? words.tooManyPhotos(MOST_PHOTOS) : '');
    for (const file of files.slice(0, room)) {
      try {
        const blob = await shrinkPhoto(file);
        const url = await toDataUrl(blob);
        setPhotos((others) => [...others, { blob, url }]);
      } catch {
        setPhotoProblem(words.badPhoto);
      }
    }
  }

  return (
    <form class="composer" onSubmit={submit}>
      {(tooLong || photoProblem) && (
        <p class="failure" role="alert">
          {tooLong ? words.tooLong(longest) : photoProblem}
        </p>
      )}
      {photos.length > 0 && (
        <div class="chosen">
          {photos.map((photo) => (
            <button
              key={photo}
              type="button"
              aria-label={words.removePhoto}
              onClick={() => setPhotos(photos.filter((other) => other !== photo))}
            >
              <img src={photo.url} alt="" />
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      <div class="entry">
        <input
          ref={picker}
          type="file"
          accept="image/*"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            addPhotos([...(currentTarget.files ?? [])]);
            currentTarget.value = '';
          }}
        />
        <button
          type="button"
          aria-label={words.addPhoto}
          title={words.addPhoto}
          onClick={() => picker.current?.click()}
        >
          <Icon name="photo" />
        </button>
        <textarea
          ref={input}
          rows={1}
          value={text}
          aria-label={words.message}
          placeholder={words.placeholder}
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={({ clipboardData }) => {
            // Text copied from a document comes with a picture of itself.
            if (clipboardData && !clipboardData.getData('text')) addPhotos([...clipboardData.files]);
          }}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) submit(event);
          }}
        />
        <button type="submit" aria-label={words.send} aria-disabled={!ready}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}

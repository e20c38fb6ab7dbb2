import { Button } from '@mantine/core';
import { Lock, SearchX, Unplug } from 'lucide-react';
import { Component, lazy, type ReactNode, Suspense } from 'react';
import { Redirect } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { path } from '../api/request.js';
import { Empty, Waiting } from '../parts/loaded.js';
import { SCREENS } from './screens.js';
import { useSession } from './session.js';
import { useShellWords } from './wording.js';

const TraceScreen = lazy(() => import('../conversations/trace.js'));

/** The router half-decodes its own location, which would garble an id with a `%` in it. */
export function useAddress(): { name: string; id?: string } {
  const [name = '', id] = usePathname().slice(new URL(document.baseURI).pathname.length).split('/');
  return { name, id: id ? decodeURIComponent(id) : undefined };
}

class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): Boundary['state'] {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}

export function CurrentScreen(): ReactNode {
  const words = useShellWords();
  const { me, shop } = useSession();
  const { name, id } = useAddress();
  if (!name) return <Redirect to={path`/tickets?shop=${shop.id}`} replace />;
  const screen = SCREENS.find((entry) => entry.name === name);
  const View = name === 'traces' && id ? TraceScreen : screen?.View;
  if (!View) return <Empty icon={SearchX} title={words.noScreen} />;
  if (screen?.isFor?.(me) === false) return <Empty icon={Lock} title={words.forbidden} />;
  const broken = (
    <Empty icon={Unplug} title={words.broken} hint={words.brokenHint}>
      <Button onClick={() => location.reload()}>{words.reload}</Button>
    </Empty>
  );
  return (
    <Boundary key={name} fallback={broken}>
      <Suspense fallback={<Waiting />}>
        <View id={id} />
      </Suspense>
    </Boundary>
  );
}

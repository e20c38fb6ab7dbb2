import { EventEmitter } from 'node:events';
import type { Log } from '../core/log.js';
import type { Store, StoreEvent } from './store.js';

export interface EventHub {
  subscribe: Store['subscribe'];
  emit(event: StoreEvent): void;
}

export function createEventHub(log: Log): EventHub {
  const emitter = new EventEmitter().setMaxListeners(0);
  return {
    subscribe(topic, listener) {
      emitter.on(topic, listener);
      return () => emitter.off(topic, listener);
    },
    emit(event) {
      try {
        emitter.emit(event.topic, event);
      } catch (error) {
        // The write has committed, so a listener's fault must not fail it.
        log.error({ err: error, topic: event.topic }, 'an event listener failed');
      }
    },
  };
}

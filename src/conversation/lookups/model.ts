import type { ModelLookups } from '../../dialogue/ports/model.js';
import type { LookupsFor } from '../scope.js';

export const modelLookups: LookupsFor<ModelLookups> = () => ({ writeAnswer: async () => ({ status: 'no_model' }) });

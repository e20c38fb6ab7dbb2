import type { Env } from '../core/log.js';
import type { Problem } from '../core/problems.js';
import { ConfigurationError, type YamlFile } from './yaml-file.js';

/** Replaces each `${NAME}` in the strings of `data`. A variable that is not set is an error, never an empty secret. */
export function withEnvironment(data: unknown, env: Env, problemAt: YamlFile['problemAt']): unknown {
  const problems: Problem[] = [];

  function expand(value: unknown, path: PropertyKey[]): unknown {
    if (typeof value === 'string') {
      return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
        if (!env[name]) problems.push(problemAt(path, `the environment variable ${name} is not set`));
        return env[name] ?? '';
      });
    }
    if (Array.isArray(value)) return value.map((item, index) => expand(item, [...path, index]));
    if (value === null || typeof value !== 'object') return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, [...path, key])]));
  }

  const expanded = expand(data, []);
  if (problems.length > 0) throw new ConfigurationError(problems);
  return expanded;
}

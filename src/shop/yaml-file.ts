import { LineCounter, type Node, parseDocument } from 'yaml';
import type { z } from 'zod';
import { XiaoerError } from '../core/errors.js';
import { describeProblem, type Problem } from '../core/problems.js';

export interface YamlFile {
  data: unknown;
  /** A problem at a key, with the line of that key or of its nearest parent. */
  problemAt(path: readonly PropertyKey[], cause: string): Problem;
}

/** Configuration that cannot be used; the message lists every problem. */
export class ConfigurationError extends XiaoerError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super('invalid', problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}

export function parseYaml(file: string, source: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): string => `line ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) throw new ConfigurationError([{ file, where: lineAt(error.pos[0]), cause: error.message }]);

  function lineOf(path: readonly PropertyKey[]): string {
    const offset = (document.getIn(path, true) as Node | undefined)?.range?.[0];
    return offset !== undefined || path.length === 0 ? lineAt(offset ?? 0) : lineOf(path.slice(0, -1));
  }
  return {
    data: document.toJS(),
    problemAt: (path, cause) => ({
      file,
      where: path.length > 0 ? `${lineOf(path)}, ${path.join('.')}` : lineOf(path),
      cause,
    }),
  };
}

export function validateYaml<Schema extends z.ZodType>(
  yaml: YamlFile,
  schema: Schema,
  data: unknown = yaml.data,
): z.infer<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new ConfigurationError(
    result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => yaml.problemAt([...issue.path, key], 'unknown key'))
        : [yaml.problemAt(issue.path, issue.message)],
    ),
  );
}

import type { ZodError } from 'zod';

/** An error in a user's input. Its message is one line that they can act on. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The first issue that a schema reports, with its path. */
export function firstIssue({ issues: [issue] }: ZodError): string {
  if (!issue) return 'invalid';
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}

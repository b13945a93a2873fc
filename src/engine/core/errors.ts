import type { ZodError } from 'zod';

/** A fault in what a person gave us. Its message is one line that they can act on. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The first thing that a schema objects to, with the place where it stands. */
export function firstIssue({ issues: [issue] }: ZodError): string {
  if (!issue) return 'invalid';
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}

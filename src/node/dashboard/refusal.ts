import type { Cause } from '../../../machines/cause.ts';
import { inEnglish, type Phrase } from '../../locales/say.ts';
import { UserError } from '../user-error.ts';

/** A change that staff asked for, and that cannot be made. The page tells it in their language. */
export class Refusal extends UserError {
  readonly status: 400 | 404 | 409 | 422;
  readonly causes: Cause[];

  constructor(status: Refusal['status'], ...phrases: Phrase[]) {
    const causes = phrases.map((phrase) => ({ message: inEnglish(phrase), phrase }));
    super(causes.map(({ message }) => message).join('\n'));
    this.status = status;
    this.causes = causes;
  }
}

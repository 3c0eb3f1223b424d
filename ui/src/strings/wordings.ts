import type { Failure } from '../backend';

/** A sentence for every failure, so that a new one in the core fails the type check until it is worded. */
export type FailureWordings = { [Code in Failure['code']]: (failure: Extract<Failure, { code: Code }>) => string };

import type { Replies, RequestName, RequestOf } from '../../shared/protocol';

export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (request: RequestOf<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

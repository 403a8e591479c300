import type { Bee } from '../rules/bee.ts';
import type { Session } from '../rules/session.ts';
import { end, shelve } from '../rules/shelf.ts';

// What follows a Bee's first progress. It is seldom needed, so no screen holds its code.

export const tidyShelf = (session: Session): void => shelve(session);

export const endBee = (session: Session, bee: Bee): void => end(session, bee);

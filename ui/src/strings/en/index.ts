export * from './agents';
export * from './common';
export * from './errors';
export * from './incoming';
export * from './memory';
export * from './outgoing';
export * from './upkeep';

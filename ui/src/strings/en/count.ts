import { number } from '../format';

export const count = (n: number, one: string, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

export const notes = (n: number) => count(n, 'note');

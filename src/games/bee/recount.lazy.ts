export { recount as default } from './answers.ts';

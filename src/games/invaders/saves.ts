export { default } from '../../arcade/saves.ts';

export { default } from '../../../src/arcade/saves.ts';

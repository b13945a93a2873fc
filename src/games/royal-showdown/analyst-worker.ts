import { expose } from 'comlink';
import { Analyst } from './bots/analyst';

expose(new Analyst());

import { serveBots } from '../../engine/host/bot-worker';
import { bots } from './bots/bots';

serveBots(bots);

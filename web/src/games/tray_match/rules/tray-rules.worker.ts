import { answer } from '@/game-kit/engine/worker-messages'
import { rules } from './game'

onmessage = ({ data }: MessageEvent<string>) => postMessage(answer(rules, JSON.parse(data)))

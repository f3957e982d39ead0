import { defineConfig } from 'vite'
import client from '../vite.config.ts'

export default defineConfig({ resolve: client.resolve, build: { target: client.build?.target } })

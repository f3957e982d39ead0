"""`python -m support.solo_cases TOPIC SEED` prints a batch of cases as JSON."""

import sys
from random import Random

import msgspec

from support.solo_cases import chance, memory, tray

TOPICS = {"chance": chance.cases, "memory_match": memory.cases, "tray_match": tray.cases}

topic, seed = sys.argv[1:]
sys.stdout.buffer.write(msgspec.json.encode(TOPICS[topic](Random(seed))))

-- One node's batch of changes to the limits' counts, which Redis runs as one step.
-- It gives a number for each change, or nothing if the node must first say what it holds.
-- Times are milliseconds, by Redis's clock alone.

local batch = cjson.decode(ARGV[1])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local nodes = batch.prefix .. 'nodes'
local RESERVED = -1

local function held_by(node)
  return batch.prefix .. 'held:' .. node
end

local function count_of(node, key)
  return tonumber(redis.call('HGET', held_by(node), key)) or 0
end

local function set_count(key, count)
  if count > 0 then
    redis.call('HSET', held_by(batch.node), key, count)
  else
    redis.call('HDEL', held_by(batch.node), key)
  end
end

local run = {}

-- A bucket is a hash: when it will be full again, and when each node's reserve ends.
-- A reserve does not refill until it ends, because its node may spend it at any time till then.
function run.Spend(spend)
  local bucket, cost = batch.prefix .. 'rate:' .. spend.key, spend.cost_ms
  local reserve_cost = batch.reserve_uses * cost
  local full_at, reserved = tonumber(redis.call('HGET', bucket, 'full_at')) or 0, 0
  local fields = redis.call('HGETALL', bucket)
  for index = 1, #fields, 2 do
    local node, ends = fields[index], tonumber(fields[index + 1])
    if node ~= 'full_at' then
      if ends <= now or (node == batch.node and spend.wants_reserve) then
        full_at = math.max(full_at, math.min(ends, now)) + reserve_cost
        redis.call('HDEL', bucket, node)
      else
        reserved = reserved + reserve_cost
      end
    end
  end

  full_at = math.max(full_at, now)
  local answer = math.max(0, math.floor(full_at - now + reserved + cost - spend.window_ms + 0.5))
  if answer == 0 or spend.is_forced then
    full_at = full_at + spend.uses * cost
  end
  local used = full_at - now + reserved
  if spend.wants_reserve and used + reserve_cost <= spend.window_ms * batch.reserve_share then
    redis.call('HSET', bucket, batch.node, now + batch.reserve_ms)
    answer, reserved = RESERVED, reserved + reserve_cost
  end
  redis.call('HSET', bucket, 'full_at', full_at)
  local kept = full_at - now + (reserved > 0 and batch.reserve_ms + reserved or 0)
  redis.call('PEXPIRE', bucket, math.ceil(kept))
  return answer
end

function run.Hold(hold)
  local total = hold.count
  for _, node in ipairs(redis.call('ZRANGE', nodes, 0, -1)) do
    total = total + (node == batch.node and 0 or count_of(node, hold.key))
  end
  if total > hold.most then
    return 1
  end
  set_count(hold.key, hold.count)
  return 0
end

-- The node's own count includes holds that are still being asked for, so it may only lower this one.
function run.Release(release)
  set_count(release.key, math.min(release.count, count_of(batch.node, release.key)))
  return 0
end

redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now)
if batch.held ~= cjson.null then
  redis.call('DEL', held_by(batch.node))
  for key, count in pairs(batch.held) do
    set_count(key, count)
  end
elseif not redis.call('ZSCORE', nodes, batch.node) then
  return false
end
redis.call('ZADD', nodes, now + batch.held_ms, batch.node)

local answers = {}
for index, change in ipairs(batch.changes) do
  answers[index] = run[change.type](change)
end
redis.call('PEXPIRE', held_by(batch.node), batch.held_ms)
return answers
